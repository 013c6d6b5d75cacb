// Frustration as four rounds of thirteen matchups, each a call above its card.

const ROUND_LENGTH = 13;

class FrustrationView {
  name = "Frustration";

  constructor(section) {
    this.rounds = section.querySelector(".rounds");
    this.caption = section.querySelector(".caption");
    this.player = new Player(section, 700, (step) => this.#show(step));
  }

  // Without `steps`, the cards after the match can be seen too.
  load(cards, game, step = cards.length, steps = cards.length) {
    this.game = game;
    this.matchups = game.matchups.map(({ call, match }, index) => {
      const matchup = element("div", "matchup", `<span class="call">${call}</span>`);
      matchup.append(cardElement(cards[index]));
      matchup.classList.toggle("match", match);
      matchup.classList.toggle("ending", index + 1 === game.firstMatch);
      matchup.classList.toggle("afterwards", index >= (game.firstMatch ?? Infinity));
      matchup.setAttribute("role", "img");
      return matchup;
    });
    this.player.load({ steps, step, restAt: game.firstMatch ?? steps });
    const rounds = Array.from({ length: cards.length / ROUND_LENGTH }, (_, index) => {
      const round = element("div", "round");
      round.append(...this.matchups.slice(index * ROUND_LENGTH, (index + 1) * ROUND_LENGTH));
      return round;
    });
    this.rounds.replaceChildren(...rounds);
  }

  #show(step) {
    const { matchups, start, ending } = this.game;
    const over = step === this.player.steps;
    this.matchups.forEach((matchup, index) => {
      matchup.classList.toggle("turned", index < step);
      matchup.title = index < step ? matchups[index].caption : `Card ${index + 1}, face down`;
      turn(matchup.lastChild, index < step);
      matchup.lastChild.classList.toggle("latest", index + 1 === step && !over);
    });
    this.caption.textContent = over ? ending : (matchups[step - 1]?.caption ?? start);
  }
}
