// Errands from browser.py. Streamlit calls the entry again on a change of theme.

const done = new WeakSet();

// Streamlit takes this for Back or Forward, and runs the page at the new address.
function go(link) {
  const address = new URL(link, location.href);
  if (address.pathname !== location.pathname) document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
  if (address.href !== location.href) history.pushState({}, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

function follow(event) {
  const link = event.target.closest?.("a[data-within]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(link.href);
}

function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export default function ({ parentElement, data }) {
  if (done.has(parentElement)) return;
  done.add(parentElement);
  if (data.link) go(data.link);
  else if (data.name) save(data.name, data.text);
  else document.onclick = follow; // not a listener, which could be added twice
}
