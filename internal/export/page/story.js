// The foot of the page: the words about the step, and the buttons that lead on.

/** What a paragraph is, in the order of the numbers. */
const tellings = ["aside", "explanation", "alarm", "lesson"];

/** Returns the paragraphs of a stored story, each as { telling, text }. */
const paragraphsOf = (story) =>
  groups(pool.lists[story], 2).map(([telling, text]) => ({ telling: tellings[telling], text }));

const drawParagraph = ({ telling, text }) => html("p", { class: telling }, richText(text));

function buildStory() {
  const arrow = (id, label, name, onclick) => button(label, "", onclick, { id, title: name, "aria-label": name });
  byId("moves").append(
    arrow("previous-stage", "← Back", "Back a stage (←)", () => nextStage(-1)),
    arrow("previous-step", "‹", "Previous single step (,)", () => nextStep(-1)),
    arrow("next-step", "›", "Next single step (.)", () => nextStep(1)),
    arrow("next-stage", "Next →", "Next stage (→)", () => nextStage(1)),
  );
}

/** What the words on the screen were made for. A screen reader reads them out whenever they are made. */
let told = "";

function paintStory() {
  const { pass, step: index } = state;
  const subject = [pass.side, index, state.answered].join();
  if (subject === told) return;
  told = subject;

  const step = currentStep();
  const stage = pass.stageAt(index) + 1;
  byId("progress").textContent = step.stage ? `Stage ${stage} of ${pass.stages.length}` : `Step ${index}`;
  byId("place").dataset.step = index;
  byId("step-title").textContent = plainText(step.title);
  const source = pass.fortran.find(({ number }) => number === step.fortran);
  byId("step-source").replaceChildren(source ? richText(source.text) : "");

  const paragraphs = paragraphsOf(step.story);
  const isLesson = ({ telling }) => telling === "lesson";
  byId("account").replaceChildren(...paragraphs.filter((one) => !isLesson(one)).map(drawParagraph));
  const hadFocus = byId("teaching").contains(document.activeElement);
  const teaching = paragraphs.filter(isLesson).map(drawParagraph);
  const answer = state.answered ? paragraphsOf(step.answer).map(drawParagraph) : [];
  const ending = teaching.splice(teaching.length - step.ending);
  if (step.answer) teaching.at(-1).append(answerButton());
  const onward = index === pass.steps.length - 1 && data.next ? [nextLessonLink()] : [];
  byId("teaching").replaceChildren(...teaching, ...answer, ...ending, ...onward);
  byId("story").scrollTop = 0;
  answer.at(-1)?.scrollIntoView({ block: "nearest" });
  if (hadFocus) (byId("answer-button") ?? byId("story")).focus({ preventScroll: true });

  for (const id of ["previous-stage", "previous-step"]) byId(id).ariaDisabled = index === 0;
  for (const id of ["next-stage", "next-step"]) byId(id).ariaDisabled = index === pass.steps.length - 1;
}
