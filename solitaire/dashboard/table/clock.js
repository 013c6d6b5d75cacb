// Clock on its face: replays the moves that Python sent.

const PILE_RING = 377;
const FAN = { down: 13, between: 30, up: 21 };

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
  #handHours = 0;

  constructor(section) {
    this.section = section;
    this.find = (selector) => section.querySelector(selector);
    const show = (step, previous) => this.#show(step, previous);
    this.player = new Player(section, { name: "Clock", beat: 1100, show });
    this.find(".why").onclick = () => {
      if (section.classList.contains("explaining")) this.player.seek(this.player.step);
      else this.#explain();
    };
  }

  load(cards, game) {
    this.game = game;
    this.cards = cards.map(cardElement);
    this.find(".dial").innerHTML = dialMarkup(game);
    this.find(".other-deals").textContent = game.otherDeals;
    this.player.load({ steps: game.moves.length, step: 0 });
    this.find(".piles").replaceChildren(...this.cards);
  }

  #show(step, previous) {
    const { piles, moves, start, ending } = this.game;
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

    const over = step === moves.length;
    this.#setExplaining(false, `The clock face. ${counts.join("; ")}.`);
    this.#pointAt(latest?.to ?? CENTRE);
    this.find(".caption").textContent = over ? `${latest.caption} ${ending}` : (latest?.caption ?? start);
    this.find(".count").textContent = `Turned ${step} of ${this.cards.length} · Kings ${latest?.kings ?? 0} of 4`;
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
    card.classList.toggle("up", faceUp);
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
    this.find(".hub").classList.toggle("current", pile === CENTRE);
  }
}
