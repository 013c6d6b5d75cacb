// Errands from browser.py. Streamlit calls the entry again on a change of theme.

const done = new WeakSet();

// Streamlit takes this for Back or Forward, and runs the page at the new address.
function go(link) {
  const address = new URL(link, location.href);
  if (address.pathname !== location.pathname) document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
  if (address.href !== location.href) history.pushState({}, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

let typedAt = null; // the address at which something was last typed

function noteTyping(event) {
  if (event.composedPath()[0].matches("textarea, [type=text]")) typedAt = location.href;
}

async function follow(event) {
  const link = event.target.closest?.("a[data-within]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const { href } = link;
  // Leaving a box sends what was typed. For Back to show it, it has to reach the address first.
  for (let waits = 0; typedAt === location.href && waits < 20; waits++) await new Promise((wake) => setTimeout(wake, 50));
  typedAt = null;
  go(href);
}

// One step of history for all changes since `since`. A late errand finds the visitor gone.
function track(link, since) {
  if (history.state?.since === since) history.replaceState({ since }, "", link);
  else if (new URL(since, location.href).href === location.href) history.pushState({ since }, "", link);
}

function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export default function ({ parentElement, data }) {
  if (done.has(parentElement)) return;
  done.add(parentElement);
  if (data.since) track(data.link, data.since);
  else if (data.link) go(data.link);
  else if (data.name) save(data.name, data.text);
  else Object.assign(document, { onclick: follow, oninput: noteTyping }); // listeners could pile up
}
