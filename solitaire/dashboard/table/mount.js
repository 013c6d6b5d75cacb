// What both tables share: their verdict, and the way that Streamlit starts them.

function showVerdict(verdict, name, { won, summary, options }) {
  verdict.classList.toggle("won", won);
  verdict.innerHTML = `<svg class="mark" viewBox="0 0 24 24" aria-hidden="true">
    <path d="${won ? "M6 12.5l4 4l8-9" : "M7.5 7.5l9 9m0-9l-9 9"}"/></svg>
    <h2>${name} ${won ? "won" : "lost"}</h2><p>${summary} <b>${options}</b></p>`;
}

function modified(event) {
  return event.altKey || event.ctrlKey || event.metaKey;
}

// Streamlit calls the entry again for new data or a new theme, with no clean-up in between.
const tables = new WeakMap();

function mount(Table, component) {
  const root = component.parentElement.querySelector(".frame");
  if (!tables.has(root)) tables.set(root, new Table(root, component.data));
  const table = tables.get(root);
  table.component = component;
  // Streamlit would take R as "rerun" and C as "clear cache".
  root.onkeydown = root.onkeyup = (event) => event.stopPropagation();
  if (component.data.id !== table.data?.id) {
    table.data = component.data;
    root.dataset.deck = table.data.cards.map((card) => card.code).join(" ");
    table.load();
  }
  return () => table.stop();
}
