// The controls of one game. They only count steps; `show` draws them.

const ICONS = {
  first: "M6 5h2.5v14H6zM19 5v14l-10-7z",
  back: "M15.5 4.5L17.5 6.5L12 12l5.5 5.5l-2 2L8 12z",
  play: "M8 4.5v15l12-7.5z",
  pause: "M6.5 5h4v14h-4zM13.5 5h4v14h-4z",
  next: "M8.5 4.5L6.5 6.5L12 12l-5.5 5.5l2 2L16 12z",
  last: "M15.5 5H18v14h-2.5zM5 5v14l10-7z",
};
const SPEEDS = [0.5, 1, 2, 4, 8];
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", " ": "play" };

class Player {
  #timer = null;
  step = 0;
  steps = 0;

  constructor(section, { name, beat, show }) {
    Object.assign(this, { section, name, beat, show });
    const button = (action, label) =>
      `<button type="button" class="${action}" aria-label="${name}: ${label}" title="${label}">
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[action]}"/></svg></button>`;
    const speeds = SPEEDS.map((it) => `<option value="${it}" ${it === 1 ? "selected" : ""}>${it}×</option>`);
    const bar = section.querySelector(".player");
    bar.innerHTML = `
      ${button("first", "first")}${button("back", "step back")}${button("play", "play")}
      ${button("next", "step forward")}${button("last", "last")}
      <input type="range" min="0" aria-label="${name}: cards turned">
      <select aria-label="${name}: speed" title="speed">${speeds.join("")}</select>`;
    this.scrubber = bar.querySelector("input");
    this.speed = bar.querySelector("select");
    this.playButton = bar.querySelector(".play");

    const actions = {
      first: () => this.seek(0),
      back: () => this.seek(this.step - 1),
      play: () => (this.#timer === null ? this.play() : this.pause()),
      next: () => this.seek(this.step + 1),
      last: () => this.seek(this.steps),
    };
    for (const [action, act] of Object.entries(actions)) bar.querySelector(`.${action}`).onclick = act;
    this.scrubber.oninput = () => this.seek(this.scrubber.valueAsNumber);
    section.onkeydown = (event) => {
      const native = event.target.matches(event.key === " " ? "button, select" : "select");
      if (!KEYS[event.key] || native || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      actions[KEYS[event.key]]();
    };
  }

  // Playing rests at `restAt`, where the game ends, even if there are steps to see after it.
  load({ steps, step, restAt = steps }) {
    Object.assign(this, { steps, restAt });
    this.scrubber.max = steps;
    this.seek(step);
  }

  seek(step) {
    this.pause();
    this.#goTo(step);
  }

  play() {
    this.#showPlaying(true);
    if (this.step < this.steps) return this.#advance();
    this.#goTo(0);
    this.#advanceLater();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#showPlaying(false);
  }

  get #interval() {
    return this.beat / Number(this.speed.value);
  }

  #advance() {
    this.#goTo(this.step + 1);
    if (this.step === this.steps || this.step === this.restAt) this.pause();
    else this.#advanceLater();
  }

  #advanceLater() {
    this.#timer = setTimeout(() => this.#advance(), this.#interval);
  }

  #goTo(step) {
    const previous = this.step;
    this.step = Math.max(0, Math.min(this.steps, step));
    this.scrubber.value = this.step;
    this.scrubber.setAttribute("aria-valuetext", `${this.step} of ${this.steps}`);
    this.section.style.setProperty("--beat", `${Math.min(this.#interval, this.beat)}ms`);
    this.section.dataset.step = this.step;
    this.show(this.step, previous);
  }

  #showPlaying(playing) {
    const action = playing ? "pause" : "play";
    this.playButton.title = action;
    this.playButton.setAttribute("aria-label", `${this.name}: ${action}`);
    this.playButton.querySelector("path").setAttribute("d", ICONS[action]);
  }
}
