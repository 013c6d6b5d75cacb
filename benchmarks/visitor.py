"""A visitor without a browser: speaks to the server as a tab would, and reads what comes back."""

import json
import re
from base64 import b64encode
from urllib.parse import parse_qsl

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.BidiComponent_pb2 import BidiComponent
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

_PATIENCE = 120


class Visitor:
    def __init__(self, url: str, page: str = "", query: str = "") -> None:
        stream = url.replace("http", "ws", 1) + "/_stcore/stream"
        self._socket = connect(stream, max_size=None, proxy=None, compression=None)
        self._page, self._query, self._live_fragment = page, query, ""
        self._script = ""  # a fragment's run knows its page only by this
        self._buttons: dict[str, tuple[str, str]] = {}  # each one's id, and its fragment's
        self._elements: list[Element] = []
        self._ask(BackMsg())

    def click(self, label: str) -> None:
        request = BackMsg()
        button, request.rerun_script.fragment_id = self._buttons[label]
        request.rerun_script.widget_states.widgets.add(id=button, trigger_value=True)
        self._ask(request)

    def upload(self, content: bytes) -> None:
        request, sent = BackMsg(), {"file": b64encode(content).decode(), "name": "decks.txt"}
        box = self._component("paste_box").id
        request.rerun_script.widget_states.widgets.add(
            id=box, json_value=json.dumps({"sent": sent})
        )
        self._ask(request)
        self._ask(BackMsg())  # as the page does, to take the file's place as the latest message

    def refresh_live_charts(self) -> None:
        request = BackMsg()
        request.rerun_script.fragment_id = self._live_fragment
        request.rerun_script.is_auto_rerun = True
        self._ask(request)

    def close(self) -> None:
        self._socket.close()

    @property
    def seed(self) -> int:
        return int(dict(parse_qsl(self._query))["seed"])

    @property
    def deck(self) -> str:
        return str(json.loads(self._component("card_table").json)["exports"]["codes"])

    def _component(self, name: str) -> BidiComponent:
        components = (it.bidi_component for it in self._elements)
        return next(it for it in components if it.component_name == name)

    def numbers_after(self, words: str) -> list[int]:
        shown = " ".join(it.html.body for it in self._elements)
        return [int(it.replace(",", "")) for it in re.findall(rf"{words}\D*([\d,]+)", shown)]

    def _ask(self, request: BackMsg) -> None:
        request.rerun_script.page_name = self._page
        request.rerun_script.page_script_hash = self._script
        request.rerun_script.query_string = self._query
        self._socket.send(request.SerializeToString())
        self._elements = []
        while True:
            message = ForwardMsg.FromString(self._socket.recv(_PATIENCE, decode=False))
            match message.WhichOneof("type"):
                case "script_finished" if (
                    message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
                ):
                    return
                case "new_session":
                    self._elements = []
                case "navigation":
                    self._script = message.navigation.page_script_hash
                case "page_info_changed":
                    self._query = message.page_info_changed.query_string
                case "auto_rerun":
                    self._live_fragment = message.auto_rerun.fragment_id
                case "delta":
                    self._receive(message.delta.new_element, message.delta.fragment_id)

    def _receive(self, element: Element, fragment: str) -> None:
        if element.HasField("exception"):
            raise RuntimeError(f"A visitor saw an error: {element.exception.message}")
        if element.HasField("button"):
            self._buttons[element.button.label] = element.button.id, fragment
        self._elements.append(element)
