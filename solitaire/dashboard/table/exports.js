// The menu that copies the deck, and copies or downloads Clock's moves.

async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A classroom server on plain HTTP is given no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text });
    button.after(field);
    field.select();
    const done = document.execCommand("copy");
    field.remove();
    return done;
  }
}

function addExports(root, texts) {
  const [opener, menu, status] = [".exports > button", ".exports menu", ".copied"].map((it) => root.querySelector(it));
  const close = () => {
    menu.hidePopover();
    opener.focus();
  };
  opener.onclick = () => {
    const { left, top } = opener.getBoundingClientRect();
    Object.assign(menu.style, { left: `${left}px`, bottom: `${innerHeight - top + 4}px` });
  };
  for (const button of menu.querySelectorAll("[data-copy]")) {
    button.onclick = async () => {
      const done = await copy(texts()[button.dataset.copy], button);
      status.textContent = done ? `Copied the ${button.dataset.copy}.` : "The browser refused to copy.";
      close();
    };
  }
  menu.querySelector("[data-download]").onclick = () => {
    const href = `data:text/csv;charset=utf-8,${encodeURIComponent(texts().csv)}`;
    Object.assign(document.createElement("a"), { href, download: "clock-moves.csv" }).click();
    close();
  };
}
