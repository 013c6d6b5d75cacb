// Clock on its face: replays the moves that Python sent.

const PILE_RING = 377;
const FAN = { down: 12, between: 28, up: 28 };

function dialMarkup({ labels, arrows }) {
  const ticks = Array.from({ length: 60 }, (_, minute) => {
    const onTheHour = minute % 5 === 0;
    return `<path class="tick" d="M${onRing(minute / 5, onTheHour ? 470 : 477)}L${onRing(minute / 5, 485)}"/>`;
  });
  const hours = labels.map((label, index) => {
    const pile = index + 1;
    const fate = arrows[index]?.fate ?? "centre";
    const radius = pile === CENTRE ? CENTRE_RADIUS : HOUR_RADIUS;
    return `<g class="hour ${fate}" data-pile="${pile}" transform="translate(${placeOf(pile, HOUR_RING)})">
      <circle r="${radius}"/><text>${label}</text></g>`;
  });
  const loopsOnTop = arrows.toSorted((a, b) => (a.fate === "loop") - (b.fate === "loop"));
  return `<circle class="rim" r="494"/>${ticks.join("")}<circle class="inner" r="${HOUR_RING}"/>
    <g class="hand"><path d="M-7 0L-3-168H-13L0-206L13-168H3L7 0Z"/></g><circle class="hub" r="112"/>
    <rect class="lit" x="-104" y="-76" width="208" height="152" rx="26"/>
    <g class="arrows">${loopsOnTop.map(arrowMarkup).join("")}</g>${hours.join("")}`;
}

// Offsets that fan a pile so that every card's edge shows: face-down cards left, face-up right.
function fan(down, up) {
  const firstUp = down ? (down - 1) * FAN.down + FAN.between : 0;
  const offsets = [
    ...Array.from({ length: down }, (_, index) => index * FAN.down),
    ...Array.from({ length: up }, (_, index) => firstUp + index * FAN.up),
  ];
  return offsets.map((offset) => offset - offsets.at(-1) / 2);
}

class ClockView {
  name = "Clock";
  #handHours = 0;
  #restarts = 0;

  constructor(section) {
    this.section = section;
    this.find = (selector) => section.querySelector(selector);
    this.player = new Player(section, 1100, (step, previous) => this.#show(step, previous));
    this.find(".why").onclick = () => {
      if (section.classList.contains("explaining")) this.player.seek(this.player.step);
      else this.#explain();
    };
    this.find(".carry-on").onclick = () => this.#carryOn();
  }

  load(cards, game, step = 0) {
    this.game = game;
    this.cards = cards.map(cardElement);
    this.#restarts = game.stops.findIndex((stop) => stop.step >= step);
    this.find(".dial").innerHTML = dialMarkup(game);
    this.player.load({ steps: game.stops[this.#restarts].step, step });
    this.find(".piles").replaceChildren(...this.cards);
  }

  #carryOn() {
    this.#restarts += 1;
    this.player.load({ steps: this.game.stops[this.#restarts].step, step: this.player.step });
    this.section.focus({ preventScroll: true }); // the button has just gone
    this.onCarryOn?.();
  }

  #show(step, previous) {
    const { piles, moves, start, stops } = this.game;
    const made = moves.slice(0, step);
    const latest = made.at(-1);
    const turned = new Set(made.map((move) => move.position));
    const moving = Math.abs(step - previous) === 1 ? moves[Math.min(step, previous)] : null;
    const counts = piles.map((dealt, index) => {
      const pile = index + 1;
      const down = dealt.filter((position) => !turned.has(position)).reverse();
      const up = made.filter((move) => move.to === pile).map((move) => move.position);
      const offsets = fan(down.length, up.length);
      [...down, ...up].forEach((position, depth) => {
        const card = this.#place(position, pile, offsets[depth], depth >= down.length);
        card.style.zIndex = position === moving?.position && step > previous ? 20 : depth + 1;
        card.classList.toggle("moving", position === moving?.position && step > previous);
        card.classList.toggle("latest", position === latest?.position);
      });
      return `${this.game.labels[index]}: ${down.length} down, ${up.length} up`;
    });

    const atTheEnd = step === this.player.steps;
    const stop = stops.find((it) => it.step === step);
    const next = atTheEnd ? latest.to : moves[step].from;
    const restarting = `Carrying on from the lowest unfinished pile: ${this.game.labels[next - 1]}.`;
    const ending = stop && (atTheEnd ? stop.ending : restarting);
    this.#setExplaining(false, `The clock face. ${counts.join("; ")}.`);
    this.#pointAt(next);
    this.section.classList.toggle("stopped", atTheEnd);
    this.find(".carry-on").hidden = !atTheEnd || step === moves.length;
    this.find(".caption").textContent = [latest?.caption ?? start, ending].filter(Boolean).join(" ");
    this.find(".count").textContent = step ? `Card ${step}, ${latest.score}` : "";
  }

  #explain() {
    this.player.pause();
    for (const card of this.cards) card.classList.remove("moving", "latest");
    for (const { from, fate } of this.game.arrows) {
      this.#place(this.game.piles[from - 1].at(-1), from, 0, true).dataset.fate = fate;
    }
    const arrows = this.game.arrows.map(({ from, to }) => [from, to].map((it) => this.game.labels[it - 1]).join(" to "));
    this.#setExplaining(true, `The twelve bottom cards as arrows: ${arrows.join(", ")}.`);
    this.find(".caption").textContent = this.game.reason;
  }

  #setExplaining(explaining, description) {
    this.section.classList.toggle("explaining", explaining);
    this.find(".why").setAttribute("aria-pressed", explaining);
    this.find(".face").setAttribute("aria-label", description);
  }

  #place(position, pile, offset, faceUp) {
    const card = this.cards[position - 1];
    const [x, y] = placeOf(pile, PILE_RING);
    card.style.translate = `${((x + offset) / CARD.width) * 100 - 50}% ${(y / CARD.height) * 100 - 50}%`;
    turn(card, faceUp);
    card.dataset.pile = pile;
    delete card.dataset.fate;
    return card;
  }

  #pointAt(pile) {
    for (const hour of this.section.querySelectorAll(".hour")) {
      hour.classList.toggle("current", Number(hour.dataset.pile) === pile);
    }
    const hand = this.find(".hand");
    // The hand takes the short way round, and draws in when play is at the centre.
    if (pile !== CENTRE) this.#handHours += ((((pile - this.#handHours) % 12) + 18) % 12) - 6;
    hand.style.rotate = `${this.#handHours * 30}deg`;
    hand.style.scale = pile === CENTRE ? 0.4 : 1;
    this.find(".lit").style.translate = placeOf(pile, PILE_RING).map((it) => `${it}px`).join(" ");
  }
}
