// Starting the page.

buildHeader();
buildStory();
buildDialog();
buildSearch();
painters.push(paintStory, paintHeader, paintPanes);

document.addEventListener("keydown", pressed);
document.addEventListener("keyup", () => saveFragment(false));
addEventListener("hashchange", () => location.hash !== writeFragment() && update(readFragment()));
addEventListener("resize", () => update({}));
update(readFragment());
