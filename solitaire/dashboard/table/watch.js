// The table for watching: both verdicts, both games and the exports.

class WatchTable {
  constructor(root) {
    this.find = (selector) => root.querySelector(selector);
    this.views = {
      clock: new ClockView(this.find(".game.clock")),
      frustration: new FrustrationView(this.find(".game.frustration")),
    };
    this.views.clock.onCarryOn = () => this.views.clock.player.play();
    for (const [name, view] of Object.entries(this.views)) {
      addScrubber(view);
      this.find(`.tab.${name}`).onclick = () => this.#bringForward(name);
    }
    addExports(root, () => this.data.exports);
  }

  load() {
    // On a phone the box is below the table, and its answer would go unseen.
    if (this.find(".verdicts").getBoundingClientRect().top < 0) document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
    this.find(".copied").textContent = "";
    this.find(".other-deals").textContent = this.data.otherDeals;
    for (const [name, view] of Object.entries(this.views)) {
      showVerdict(this.find(`.verdict.${name}`), view.name, this.data[name]);
      view.load(this.data.cards, this.data[name]);
    }
  }

  stop() {
    for (const view of Object.values(this.views)) view.player.pause();
  }

  // A narrow screen shows one game at a time, and the verdicts are its tabs.
  #bringForward(chosen) {
    this.stop();
    this.find(".table").dataset.forward = chosen;
    for (const name of Object.keys(this.views)) this.find(`.tab.${name}`).setAttribute("aria-pressed", name === chosen);
  }
}

export default (component) => mount(WatchTable, component);
