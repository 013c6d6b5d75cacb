// The table for playing by hand. Nothing on it tells the result before the last card does.

const SPEED = { byHand: 2, byItself: 3 };
const HOW_TO_TURN = { clock: "Tap the lit pile.", frustration: "Tap the deck." };

class HandTable {
  constructor(root, { name }) {
    this.find = (selector) => root.querySelector(selector);
    this.section = this.find(".game");
    this.section.classList.add(name);
    this.section.prepend(this.find(`template.${name}`).content.cloneNode(true));
    this.view = new (name === "clock" ? ClockView : FrustrationView)(this.section);
    this.section.setAttribute("aria-label", `${this.view.name}, by hand`);
    this.player = this.view.player;
    this.player.onChange = () => this.#show();
    this.record = new Record(name);

    // The lit pile moves with every card, so a quick tap anywhere on the face has to count.
    this.find(".tappable").onclick = this.find(".turn").onclick = () => this.#turn();
    this.find(".auto").onclick = () => {
      this.player.speed = SPEED.byItself;
      this.player.toggle();
    };
    this.find(".again").onclick = () => this.component.setTriggerValue("again", true);
    // Frustration's reason is on the table already: Why? shows what would have followed.
    if (name !== "clock") this.find(".why").onclick = () => this.#showTheRest();
    this.onKey = (event) => {
      if (event.key !== " " || modified(event) || event.composedPath()[0].closest("button, input, textarea, summary")) return;
      event.preventDefault();
      this.#turn();
    };
    document.addEventListener("keydown", this.onKey, true);
  }

  load() {
    const { id, name, cards, game, chances } = this.data;
    this.last = chances.length - 1;
    this.player.speed = SPEED.byHand;
    this.find(".why").setAttribute("aria-pressed", false);
    this.view.load(cards, { ...game, start: `${game.start} ${HOW_TO_TURN[name]}` }, this.record.stepOf(id), this.last);
    this.section.focus({ preventScroll: true });
  }

  stop() {
    this.player.pause();
    document.removeEventListener("keydown", this.onKey, true);
  }

  #turn() {
    this.player.speed = SPEED.byHand;
    if (this.player.step < this.player.steps) this.player.seek(this.player.step + 1);
  }

  #showTheRest() {
    const steps = this.player.steps === this.last ? this.data.cards.length : this.last;
    this.find(".why").setAttribute("aria-pressed", steps !== this.last);
    this.player.load({ steps, step: steps });
  }

  #show() {
    const { id, name, game, chances } = this.data;
    const { step, steps, playing } = this.player;
    const [decided, stopped] = [step >= this.last, step === steps];
    const reached = name === "clock" ? step : Math.min(step, this.last);
    this.record.note(id, reached, decided && { won: game.won, chance: chances[0].value });

    if (stopped && this.find(".turning").matches(":focus-within")) this.section.focus({ preventScroll: true });
    this.section.classList.toggle("decided", decided);
    this.find(".turning").hidden = stopped;
    this.find(".verdict").hidden = this.find(".afterwards-buttons").hidden = !stopped;
    this.find(".why").hidden = name !== "clock" && this.last === this.data.cards.length;
    if (stopped) showVerdict(this.find(".verdict"), this.view.name, game);
    else this.find(".verdict").replaceChildren();
    this.find(".auto").textContent = playing ? "Pause" : "Play it out";
    this.find(".tally").textContent = this.record.tally;
    this.#showChance(Math.min(step, this.last), decided);
    if (name !== "clock") this.#showStage(reached, decided);
  }

  #showChance(step, decided) {
    const { chances, game } = this.data;
    const best = chances.reduce((most, it) => (it.value > most.value ? it : most));
    this.find(".about").textContent = decided ? "Your chance, card by card" : "Chance of winning";
    this.find(".now").textContent = decided && !game.won ? `${best.text} at best` : chances[step].text;
    this.find(".meter div").style.width = `${100 * chances[step].value}%`;
    const points = chances.map(({ value }, at) => [(100 * at) / this.last, 100 - (100 * value) / (best.value || 1)]);
    this.find(".history path").setAttribute("d", decided ? `M${points.join("L")}` : "");
  }

  #showStage(step, decided) {
    const { cards, game } = this.data;
    const shown = cards.slice(Math.max(step - 1, 0), step).map(cardElement);
    for (const card of shown) turn(card, true);
    this.find(".shown").replaceChildren(...shown);
    this.find(".spoken").textContent = step ? `“${game.matchups[step - 1].spoken}!”` : "";
    this.find(".stock").classList.toggle("spent", decided);
    this.find(".count").textContent = step ? `Card ${step}` : "";
  }
}

export default (component) => mount(HandTable, component);
