// What the book adds to mdBook's pages.

{
  const DARK_THEMES = ".navy, .coal, .ayu";

  /** A visualizer cannot see the book's theme, so it is told. */
  const shareTheme = () => {
    const theme = document.documentElement.matches(DARK_THEMES) ? "dark" : "light";
    for (const frame of document.querySelectorAll("iframe")) frame.contentWindow?.postMessage({ theme }, "*");
  };

  /** Opens the fold that holds the first match of a search, from the section that the link leads to. */
  const showMatch = () => {
    const section = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    /** @param {Element} mark */
    const isFromSection = (mark) =>
      !section || section.compareDocumentPosition(mark) & Node.DOCUMENT_POSITION_FOLLOWING;
    const match = [...document.querySelectorAll("main mark")].find(isFromSection) ?? section;
    const fold = match?.closest("details");
    if (!fold) return;
    fold.open = true;
    match?.scrollIntoView({ block: "center" });
  };

  for (const frame of document.querySelectorAll("iframe")) frame.addEventListener("load", shareTheme);
  new MutationObserver(shareTheme).observe(document.documentElement, { attributeFilter: ["class"] });
  shareTheme();
  addEventListener("load", showMatch);
}
