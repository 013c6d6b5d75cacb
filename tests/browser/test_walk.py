"""A seeded random walk, compared with a plain model after every step.

SOLITAIRE_WALK=3000 makes it that many steps long.
"""

import os
import random
import re
import time
from urllib.parse import parse_qsl, urlsplit

import pytest

from solitaire import Rules
from solitaire.dashboard.views.play.examples import EXAMPLES
from solitaire.narration import DEAL_NAMES, house_rules
from tests.browser import driving
from tests.browser.walk_model import PATHS, Model, Shuffled
from tests.reference import shuffled

STEPS_A_WALK = 60
WALKS = int(os.environ.get("SOLITAIRE_WALK", "120")) // STEPS_A_WALK


class Walker:
    def __init__(self, page, seed):
        self.page, self.model, self.chance = page, Model(), random.Random(seed)

    def actions(self):
        model = self.model
        allowed = {
            (self.use_menu, self.use_menu, self.reload): True,
            (self.back, self.back): model.at > 0,
            (self.forward, self.forward): model.at < len(model.history) - 1,
            (
                self.paste,
                self.upload,
                self.peek,
                self.deal,
                self.turn_over,
                self.call,
            ): model.has_box,
            (self.remove, self.remove): model.file,
            (self.shuffle, self.shuffle_twice, self.example): model.page == "Play",
            (self.my_decks,) * 4: model.page == "Check" and not model.has_box,
            (self.watch,): model.page == "Check" and model.decks,
            (self.preset, self.preset, self.peek): model.page == "Exact odds",
        }
        return [action for actions, can in allowed.items() if can for action in actions]

    def some_decks(self):
        count = self.chance.choice([1, 1, 3])
        return driving.lines(shuffled(self.chance.randrange(10**9)) for _ in range(count))

    def use_menu(self):
        name = self.chance.choice([it for it in PATHS if it != self.model.page])
        link = self.page.get_by_role("link", name=name, exact=True)
        link.click(click_count=self.chance.choice([1, 2]))
        self.model.do(page=name)

    def back(self):
        self.page.go_back()
        self.model.move(-1)

    def forward(self):
        self.page.go_forward()
        self.model.move(1)

    def reload(self):
        self.page.reload()
        self.model.reload()

    def paste(self):
        driving.paste(self.page, text := self.some_decks())
        self.model.do({self.model.page: text})

    def upload(self):
        driving.upload(self.page, text := self.some_decks())
        self.model.upload(text)

    def remove(self):
        driving.press(self.page, "Remove it")
        self.model.do({self.model.page: self.model.file.displaced})

    def peek(self):
        menus = {"Play": ["Options", "Examples", "Copy or download"], "Check": ["Options"]}
        driving.press(self.page, self.chance.choice(menus.get(self.model.page, ["House rules"])))
        driving.close_menus(self.page)

    def deal(self):
        deal = self.chance.choice(list(DEAL_NAMES))
        driving.choose_option(self.page, DEAL_NAMES[deal])
        self.model.do({"deal": deal})

    def turn_over(self):
        driving.choose_option(self.page, "The bottom card is listed first")
        self.model.do({"bottom-first": not self.model.values["bottom-first"]})

    def call(self):
        calls = self.model.values["calls"]
        key, calls = ("ArrowLeft", calls - 1) if calls > 3 else ("End", 13)
        driving.press(self.page, "Options")
        self.page.get_by_role("slider", name="Length of").press(key)
        self.page.wait_for_url(
            lambda url: dict(parse_qsl(urlsplit(url).query)).get("calls", "13") == str(calls)
        )
        driving.close_menus(self.page)
        self.model.do({"calls": calls})

    def shuffle(self, clicks=1):
        here = self.page.evaluate("navigation.currentEntry.key")
        self.page.get_by_role("button", name="Shuffle").click(click_count=clicks)
        self.page.wait_for_function("key => navigation.currentEntry.key !== key", arg=here)
        self.page.wait_for_timeout(400 * (clicks - 1))
        driving.settle(self.page)
        entries = self.page.evaluate("navigation.entries().map(it => [it.key, it.url])")
        added = entries[[key for key, _ in entries].index(here) + 1 :]
        assert 1 <= len(added) <= clicks
        for _, url in added:
            seed = int(re.search(r"seed=(\d+)", url)[1])
            self.model.do({"Play": Shuffled(seed), "bottom-first": False})

    def shuffle_twice(self):
        self.shuffle(clicks=2)

    def example(self):
        driving.choose_example(self.page, name := self.chance.choice(list(EXAMPLES)))
        options = {"deal": "blocks", "bottom-first": False, "calls": 13}
        self.model.do({"Play": Shuffled(*EXAMPLES[name]), **options})

    def my_decks(self):
        driving.choose(self.page, "My decks")
        self.model.do({"view": "decks"})

    def watch(self):
        self.page.get_by_role("link", name="Watch deck 1").click()
        deck = self.model.decks[0]
        listed = deck.reversed() if self.model.values["bottom-first"] else deck
        self.model.do({"Play": str(listed)}, "Play")

    def preset(self):
        name, ranks, calls = self.chance.choice(
            [("Italian", 10, 3), ("52 cards, call", 13, 3), ("Standard", 13, 13)]
        )
        driving.choose_option(self.page, name, menu="House rules")
        if (self.model.values["ranks"], min(self.model.values["calls"], ranks)) != (ranks, calls):
            self.model.do({"ranks": ranks, "calls": calls})

    def expected(self):
        model, on_play = self.model, self.model.page == "Play"
        decks, ranks = model.decks, model.values["ranks"]
        rules = Rules(ranks, 4, min(model.values["calls"], ranks))
        return {
            "address": model.address,
            "box": model.text if model.has_box else None,
            "table": [str(decks[0]), model.verdicts(decks[0])] if on_play else None,
            "list": list(map(model.verdicts, decks)) if len(decks) > on_play else [],
            "rules": [f"House rules: {house_rules(rules)}."]
            if model.page == "Exact odds" and rules != Rules()
            else [],
        }

    def seen(self):
        def texts(selector):
            return self.page.locator(selector).all_text_contents()

        def every(selector, script):
            return next(
                iter(self.page.locator(selector).evaluate_all(f"all => all.map(it => {script})")),
                None,
            )

        def verdicts(text):
            turned = re.search(r"Stops at card (\d+)|(\d+) cards turned", text)
            match = re.search(r"irst match on card (\d+)", text)
            won = bool(re.search(r"Clock won|won52", text))
            return [won, int(turned[1] or turned[2]) if turned else 52, match and int(match[1])]

        query = driving.address(self.page)
        deck, rows = (
            every(".frame", "it.dataset.deck"),
            self.page.locator(".decks tbody tr:visible"),
        )
        cells = rows.evaluate_all(
            "all => all.map(it => [...it.cells].map(cell => cell.textContent).join(' '))"
        )
        return {
            "address": (
                urlsplit(self.page.url).path,
                query | ({"list": "a ticket"} if "list" in query else {}),
            ),
            "box": every("textarea", "it.value") if self.model.has_box else None,
            "table": deck and [deck, verdicts(" ".join(texts(".verdict")))],
            "list": list(map(verdicts, cells)),
            "rules": [it for it in texts(".said.note") if it.startswith("House rules")],
        }

    def walk(self, steps):
        done = []
        for _ in range(steps):
            action = self.chance.choice(self.actions())
            done.append(action.__name__)
            action()
            expected, deadline = self.expected(), time.monotonic() + 20
            while self.seen() != expected and time.monotonic() < deadline:
                self.page.wait_for_timeout(50)
            driving.settle(self.page)  # and it has to stay so
            assert self.seen() == expected, done


@pytest.mark.parametrize("seed", range(WALKS))
def test_wandering_shows_what_the_model_says(visit, seed):
    Walker(visit(reduced_motion="reduce"), seed).walk(STEPS_A_WALK)
