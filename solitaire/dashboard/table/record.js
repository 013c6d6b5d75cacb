// What this tab remembers of play by hand: how far the latest deal got, and each finished game.

class Record {
  #key;
  #saved = { id: null, step: 0, games: {} };

  constructor(game) {
    this.#key = `solitaire-by-hand-${game}`;
    this.#guarded(() => Object.assign(this.#saved, JSON.parse(sessionStorage.getItem(this.#key))));
  }

  stepOf(id) {
    return this.#saved.id === id ? this.#saved.step : 0;
  }

  // Keyed by the deal, so that playing one twice counts once.
  note(id, step, result) {
    Object.assign(this.#saved, { id, step });
    if (result) this.#saved.games[id] = result;
    this.#guarded(() => sessionStorage.setItem(this.#key, JSON.stringify(this.#saved)));
  }

  get tally() {
    const games = Object.values(this.#saved.games);
    if (!games.length) return "";
    const wins = games.filter((game) => game.won).length;
    const expected = games.reduce((sum, game) => sum + game.chance, 0);
    return `${wins} ${wins === 1 ? "win" : "wins"} in ${games.length}; ${expected.toFixed(expected < 0.1 ? 2 : 1)} expected`;
  }

  #guarded(useStorage) {
    try {
      useStorage();
    } catch {
      // A browser may forbid storage. The tally then lasts as long as the table.
    }
  }
}
