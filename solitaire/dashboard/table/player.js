// The progress of one game. It only counts steps: `show` draws them, and controls listen to `onChange`.

class Player {
  #timer = null;
  step = 0;
  steps = 0;
  speed = 1;
  onChange = () => {};

  constructor(section, beat, show) {
    Object.assign(this, { section, beat, show });
  }

  get playing() {
    return this.#timer !== null;
  }

  // Playing rests at `restAt`, where the game ends, even if there are steps to see after it.
  load({ steps, step, restAt = steps }) {
    Object.assign(this, { steps, restAt });
    this.seek(step);
  }

  seek(step) {
    this.#halt();
    this.#goTo(step);
  }

  play() {
    this.#halt();
    const step = this.step < this.steps ? this.step + 1 : 0;
    if (step !== this.steps && step !== this.restAt) this.#timer = setTimeout(() => this.play(), this.beat / this.speed);
    this.#goTo(step);
  }

  pause() {
    this.#halt();
    this.onChange();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  #halt() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }

  #goTo(step) {
    const previous = this.step;
    this.step = Math.max(0, Math.min(this.steps, step));
    this.section.style.setProperty("--beat", `${this.beat / Math.max(this.speed, 1)}ms`);
    this.section.dataset.step = this.step;
    this.show(this.step, previous);
    this.onChange();
  }
}
