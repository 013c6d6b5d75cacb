// Frustration as four rounds of thirteen matchups, each a call above its card.

const ROUND_LENGTH = 13;

class FrustrationView {
  constructor(section) {
    this.rounds = section.querySelector(".rounds");
    this.caption = section.querySelector(".caption");
    this.player = new Player(section, { name: "Frustration", beat: 700, show: (step) => this.#show(step) });
  }

  load(cards, game) {
    this.game = game;
    this.matchups = game.matchups.map(({ call, match, caption }, index) => {
      const matchup = element("div", "matchup", `<span class="call">${call}</span>`);
      matchup.append(cardElement(cards[index]));
      matchup.classList.toggle("match", match);
      matchup.classList.toggle("ending", index + 1 === game.firstMatch);
      matchup.classList.toggle("afterwards", index >= (game.firstMatch ?? Infinity));
      matchup.setAttribute("role", "img");
      matchup.title = caption;
      return matchup;
    });
    const steps = this.matchups.length;
    this.player.load({ steps, step: steps, restAt: game.firstMatch ?? steps });
    const rounds = Array.from({ length: steps / ROUND_LENGTH }, (_, index) => {
      const round = element("div", "round");
      round.append(...this.matchups.slice(index * ROUND_LENGTH, (index + 1) * ROUND_LENGTH));
      return round;
    });
    this.rounds.replaceChildren(...rounds);
  }

  #show(step) {
    const { matchups, start, ending } = this.game;
    const over = step === matchups.length;
    this.matchups.forEach((matchup, index) => {
      matchup.classList.toggle("turned", index < step);
      matchup.lastChild.classList.toggle("up", index < step);
      matchup.lastChild.classList.toggle("latest", index + 1 === step && !over);
    });
    this.caption.textContent = over ? ending : (matchups[step - 1]?.caption ?? start);
  }
}
