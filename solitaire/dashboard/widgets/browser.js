// Errands from browser.py. Streamlit calls the entry again on a change of theme.

const done = new WeakSet();
const LONGEST_WAIT = 2000; // milliseconds for the server to send us on, before another link counts
let [tellServer, busyUntil] = [null, 0];

// Streamlit takes this for Back or Forward, and runs the page at the new address.
function go(link) {
  const address = new URL(link, location.href);
  busyUntil = 0;
  if (address.pathname !== location.pathname) document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
  if (address.href !== location.href) history.pushState({}, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

function follow(event) {
  const link = event.target.closest?.("a[data-within]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (link.href === location.href || event.timeStamp < busyUntil) return; // a double click
  busyUntil = event.timeStamp + LONGEST_WAIT;
  tellServer("link", link.href);
}

// Buttons keyed "once_…" take each other's place, so a double click would undo itself.
function dropSecondClick(event) {
  if (event.detail > 1 && event.target.closest?.("[class*=st-key-once_]")) event.stopPropagation();
}

// Rewrites the step of history that began as `since`. A late errand finds the visitor gone.
function drift(link, since) {
  const unmoved = new URL(since, location.href).href === location.href;
  if (unmoved || history.state?.since === since) history.replaceState({ since }, "", link);
}

function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export default function ({ parentElement, data, setTriggerValue }) {
  if (data.follow) {
    tellServer = setTriggerValue;
    document.onclick = follow; // not a listener, which could be added twice
    document.addEventListener("click", dropSecondClick, true); // twice does no harm
    return;
  }
  if (done.has(parentElement)) return;
  done.add(parentElement);
  if (data.since) drift(data.link, data.since);
  else if (data.link) go(data.link);
  else save(data.name, data.text);
}
