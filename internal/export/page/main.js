// Starting the page.

buildHeader();
buildStory();
buildDialog();
buildSearch();
painters.push(paintStory, paintHeader, paintPanes);

document.addEventListener("keydown", pressed);
document.addEventListener("keyup", () => saveFragment(false));
addEventListener("hashchange", () => {
  if (location.hash === writeFragment()) return;
  byId("dialog").close(); // it is about another place
  update(readFragment());
});
addEventListener("resize", () => update({}));
update(readFragment());
