// What a lesson adds: its recorded run, answers and hints, and the way to the next. Also the glossary.

/** The kinds of entry in a timeline, in the order of their numbers. */
const entryKinds = ["title", "output", "construct", "event", "remark"];

class RunPane extends Pane {
  constructor() {
    super("run", "Run", "");
    this.element.dataset.empty =
      "This lesson has no recording of its run. “ompscope run” makes the program, and runs it.";
  }

  exists() {
    return Boolean(currentStep().run);
  }

  list() {
    this.caption.replaceChildren(state.pass.recording);
    return state.pass.timeline;
  }

  draw({ kind, fortran, leads, text, host, between, device, count }) {
    const cell = (className, words) => html("span", { class: className }, richText(words));
    const cells =
      text || !(host || device)
        ? [cell("whole", text)]
        : [cell("host", host), cell("between", between), cell("device", device), cell("count", count)];
    const showsLine = fortran > 0 && entryKinds[kind] !== "event";
    const step =
      leads > 0 && html("span", { class: "origin", "data-step": leads - 1 }, stepName(state.pass.steps[leads - 1]));
    return html("div", { class: `entry ${entryKinds[kind]}` }, span("at", showsLine ? fortran : ""), cells, step);
  }

  textOf({ text, host, between, device, count }) {
    return [text, host, between, device, count].map((words) => plainText(words)).join(" ");
  }

  lights() {
    return ({ fortran }) => fortran > 0 && fortran === selectedSource().fortran;
  }

  pick({ fortran }) {
    return { selection: fortran && panes.fortran.exists() ? { of: "fortran", id: fortran } : null };
  }

  /** Goes to the step that made the code for an entry. */
  open({ leads }) {
    if (leads) update({ step: leads - 1, selection: null }, { remember: true });
  }

  clicked(event) {
    if (event.target.dataset.step) this.open({ leads: Number(event.target.dataset.step) + 1 });
    else super.clicked(event);
  }
}

function toggleAnswer() {
  if (currentStep().answer) update({ answered: !state.answered });
  else say("No question is asked here.");
}

/** Shows the hints that were given, and with more, the next one. */
function showHints(more) {
  const { hints } = state.pass;
  if (!hints.length) return say("This page has no hints.");
  if (more || !state.hints) update({ hints: Math.min(state.hints + 1, hints.length) });
  const another =
    state.hints < hints.length && button("Another hint", "A", () => showHints(true), { id: "another-hint" });
  openDialog(
    `Hint ${state.hints} of ${hints.length}`,
    hints.slice(0, state.hints).flatMap(paragraphsOf).map(drawParagraph),
    another,
  );
}

function nextLesson() {
  if (data.next) location.assign(data.next.file);
  else say("This page leads to no other lesson.");
}

const answerButton = () =>
  button("Answer", "a", toggleAnswer, { id: "answer-button", "aria-expanded": state.answered });

const nextLessonLink = () =>
  html(
    "a",
    { id: "next-lesson", class: "button", href: data.next.file },
    `Next: ${data.next.title}`,
    html("kbd", { "aria-hidden": true }, ">"),
  );

function showLessons() {
  const index = document.querySelector("a.logo");
  if (index) index.click();
  else say("This page is no part of a course.");
}

/** Opens the glossary, with the terms of the selected line first, and then those of the step. */
function showGlossary() {
  const { of, id } = state.selection ?? {};
  const source = of === "fortran" || of === "mlir" ? state.pass[of] : state.pass.fortran;
  const line = source.find(({ number }) => number === (of === "line" ? 0 : (id ?? currentStep().fortran)));
  const holders = state.selection ? [line, leadLine(), currentStep()] : [currentStep(), leadLine(), line];
  const near = holders.flatMap((holder) => pool.lists[holder?.terms ?? 0]);
  const choices = [...new Set([...near, ...pool.terms.keys()])].filter(Boolean).map((i) => {
    const { name, kind, means } = pool.terms[i];
    const draw = () =>
      html(
        "div",
        { class: "term" },
        html("div", {}, span("heading", name), span("faint", ` ${kind}`)),
        html("p", {}, richText(means)),
      );
    return { text: name, draw };
  });
  choose("Glossary", choices);
}
