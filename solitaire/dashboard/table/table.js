// The component: verdicts, the two games and the exports.

class Table {
  constructor(root) {
    this.root = root;
    this.views = {
      clock: new ClockView(root.querySelector(".game.clock")),
      frustration: new FrustrationView(root.querySelector(".game.frustration")),
    };
    this.copied = root.querySelector(".copied");
    for (const button of root.querySelectorAll("[data-copy]")) button.onclick = () => this.#copy(button);
    root.querySelector("[data-download]").onclick = () => this.#download();
    // Streamlit would take R as "rerun" and C as "clear cache".
    root.onkeydown = root.onkeyup = (event) => event.stopPropagation();
  }

  load(data) {
    if (data.id === this.data?.id) return; // only the theme changed
    this.data = data;
    this.root.dataset.deck = data.exports.codes;
    this.copied.textContent = "";
    for (const [name, view] of Object.entries(this.views)) {
      const { won, summary } = data[name];
      const verdict = this.root.querySelector(`.verdict.${name}`);
      verdict.classList.toggle("won", won);
      verdict.querySelector("h2").textContent = `${view.player.name} ${won ? "won" : "lost"}`;
      verdict.querySelector("p").textContent = summary;
      verdict.querySelector(".mark").innerHTML =
        `<svg viewBox="0 0 24 24"><path d="${won ? "M6 12.5l4 4l8-9" : "M7.5 7.5l9 9m0-9l-9 9"}"/></svg>`;
      view.load(data.cards, data[name]);
    }
  }

  stop() {
    for (const view of Object.values(this.views)) view.player.pause();
  }

  async #copy(button) {
    const text = this.data.exports[button.dataset.copy];
    let done = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A classroom server on plain HTTP is given no clipboard API.
      const field = Object.assign(document.createElement("textarea"), { value: text });
      button.after(field);
      field.select();
      done = document.execCommand("copy");
      field.remove();
      button.focus();
    }
    this.copied.textContent = done ? `Copied the ${button.dataset.copy}.` : "The browser refused to copy.";
  }

  #download() {
    const href = `data:text/csv;charset=utf-8,${encodeURIComponent(this.data.exports.csv)}`;
    Object.assign(document.createElement("a"), { href, download: "clock-moves.csv" }).click();
  }
}

// Streamlit calls the entry again for new data or a new theme, with no clean-up in between.
const tables = new WeakMap();

export default function ({ parentElement, data }) {
  const root = parentElement.querySelector(".frame");
  if (!tables.has(root)) tables.set(root, new Table(root));
  const table = tables.get(root);
  table.load(data);
  return () => table.stop();
}
