// What opens over the page: something to read, or a list to choose from.

function openDialog(title, ...content) {
  byId("dialog-title").textContent = title;
  byId("dialog-body").replaceChildren();
  furnish(byId("dialog-body"), {}, content);
  if (!byId("dialog").open) byId("dialog").showModal();
  byId("dialog-body").scrollTop = 0;
  byId("dialog-body").focus();
}

function buildDialog() {
  const dialog = byId("dialog");
  byId("dialog-heading").append(button("Close", "Esc", () => dialog.close()));
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}

/** Offers choices, each { text, draw, act }, of which only text is needed. Typing narrows them. */
function choose(title, choices) {
  const most = 300;
  const list = html("div", { id: "choices", role: "listbox", "aria-label": title });
  const field = html("input", {
    type: "text",
    role: "combobox",
    "aria-label": "Type to narrow the list",
    "aria-controls": "choices",
    "aria-expanded": true,
    placeholder: "Type to narrow the list",
  });
  let [shown, cursor] = [[], 0];
  const act = (choice) => {
    if (!choice.act) return;
    byId("dialog").close();
    choice.act();
  };
  const point = (i) => {
    cursor = clamp(i, 0, shown.length - 1);
    [...list.children].forEach((option, k) => (option.ariaSelected = k === cursor));
    list.children[cursor]?.scrollIntoView({ block: "nearest" });
    field.setAttribute("aria-activedescendant", `choice-${cursor}`);
  };
  const narrowDown = () => {
    const wanted = field.value.toLowerCase().split(/\s+/);
    shown = choices.filter(({ text }) => wanted.every((word) => text.toLowerCase().includes(word))).slice(0, most);
    list.replaceChildren(
      ...shown.map((choice, i) =>
        html("div", { id: `choice-${i}`, role: "option", onclick: () => act(choice) }, choice.draw?.() ?? choice.text),
      ),
    );
    point(0);
  };
  field.addEventListener("input", narrowDown);
  field.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) point(cursor + by);
    else if (event.key === "Enter" && shown.length) act(shown[cursor]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  openDialog(title, field, list);
  narrowDown();
  field.focus();
}

/** Goes to one of some lines of the module, and asks which if there are several. */
function chooseLine(title, ids, ifNone) {
  const module = currentModule();
  const lines = ids.map((id) => module.find(id)).filter(Boolean);
  if (!lines.length) return say(ifNone);
  if (lines.length === 1) return visit(lines[0].line);
  choose(
    title,
    lines.map(({ line, text }) => ({
      text: plainText(text, module),
      draw: () => codeRow(module.places[line] + 1, "", richText(text, module)),
      act: () => visit(line),
    })),
  );
}
