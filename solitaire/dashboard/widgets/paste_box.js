// The paste box. Python draws a new one whenever it has something else to show.

// Streamlit repeats a box's value with every click, and the server holds on to the latest message.
// So the box after a file empties the one that sent it.
let senderOfFile = null;

class PasteBox {
  #count = 0;

  constructor(root, data, report) {
    const find = (selector) => root.querySelector(selector);
    Object.assign(this, { data, report, field: find("textarea"), status: find(".status"), sentText: data.text });
    find("label").textContent = data.label;
    find(".send").textContent = data.button;
    find(".held").hidden = !data.held;
    find(".name").textContent = data.held;
    const placeholder = data.held ? "To use text instead, paste it here." : data.hint;
    Object.assign(this.field, { value: data.text, rows: data.lines, placeholder });

    if (senderOfFile && data.held) {
      senderOfFile.report("sent", null);
      senderOfFile = null;
    }

    const picker = find("input");
    find(".upload").onclick = () => picker.click();
    picker.onchange = () => this.#sendFile(picker.files[0]).then(() => (picker.value = ""));
    find(".remove").onclick = () => this.#send({});
    find(".send").onclick = () => this.#sendText(this.field.value);
    // Going to another window or to the file picker, to fetch a deck, does not end the edit.
    this.field.onblur = () => document.hasFocus() && this.#sendText(this.field.value);
    find(".upload").onmousedown = (event) => event.preventDefault();
    // A dealt deck is there to be replaced, not added to.
    this.field.onfocus = () => data.replaceable && this.field.value === data.text && this.field.select();
    this.field.oninput = () => this.#showIfUnsent();
    this.field.onpaste = (event) => this.#paste(event);
    this.field.ondragover = (event) => event.dataTransfer.types.includes("Files") && event.preventDefault();
    this.field.ondrop = (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      this.#sendFile(event.dataTransfer.files[0]);
    };
    // Streamlit would take R as "rerun" and C as "clear cache".
    root.onkeyup = root.onkeydown = (event) => {
      event.stopPropagation();
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#sendText(this.field.value);
    };
  }

  // A long paste goes straight to the server: laying it out would freeze the tab.
  #paste(event) {
    const pasted = event.clipboardData.getData("text");
    if (pasted.length <= this.data.longest) return void setTimeout(() => this.#sendText(this.field.value));
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.field;
    const before = this.sentText;
    this.#sendText(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
    this.sentText = before;
    this.#showIfUnsent();
  }

  #sendText(text) {
    if (text === this.sentText) return;
    if (text.length <= this.data.longest) this.#send({ text: text.toWellFormed() });
    else this.#sendFile(new File([text], ""));
    this.sentText = text;
    this.#showIfUnsent();
  }

  #showIfUnsent() {
    this.field.classList.toggle("unsent", this.field.value !== this.sentText);
  }

  async #sendFile(file) {
    if (!file) return;
    if (file.size > this.data.mostBytes) {
      return this.#say(`That is over the limit of ${this.data.limit}, so it was not read. Split it into parts.`, true);
    }
    this.#say("Sending…");
    const reader = new FileReader();
    await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsDataURL(file));
    if (reader.error) return this.#say("The browser could not open that file.", true);
    senderOfFile = this;
    this.report("sent", { file: reader.result.split(",")[1] ?? "", name: file.name, count: ++this.#count });
  }

  #send(message) {
    this.#say("");
    this.report("sent", { ...message, count: ++this.#count });
  }

  #say(text, fault = false) {
    this.status.textContent = text;
    this.status.classList.toggle("fault", fault);
  }
}

const boxes = new WeakMap();

export default function ({ parentElement, data, setStateValue }) {
  const root = parentElement.querySelector(".box");
  if (!boxes.has(root)) boxes.set(root, new PasteBox(root, data, setStateValue));
  boxes.get(root).report = setStateValue;
}
