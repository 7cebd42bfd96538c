/** Runs in the page, so it uses nothing outside itself. Gives a line for each text that a player could not read. */
export function findIllegible() {
  const SMALLEST_TEXT = 11;
  /** iOS zooms in on a field with smaller text. */
  const SMALLEST_FIELD = 16;
  /** For rounding, in CSS pixels. */
  const SLACK = 1;
  const FIELDS = 'textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file], [type=color])';

  const faults = new Set();
  const nameOf = (element) => [element.localName, ...element.classList].join('.');
  const quote = (text) => `"${text.trim().slice(0, 40)}"`;
  const report = ({ text, element }, fault) => faults.add(`${quote(text)} in ${nameOf(element)} ${fault}`);
  /** Nothing but scrolling changes during the search, and asking the browser again and again would take most of its time. */
  const once =
    (work, answers = new Map()) =>
    (key) =>
      (answers.has(key) ? answers : answers.set(key, work(key))).get(key);
  const styleOf = once((element) => {
    const style = getComputedStyle(element);
    const read = once((name) => style[name]);
    return new Proxy({}, { get: (_, name) => read(name) });
  });
  const lineage = once((element) => (element ? [element, ...lineage(element.parentElement)] : []));
  const alphaOf = (colour) => (colour === 'none' ? 0 : Number(/(?:rgba\(.*,|\/) ([\d.]+)\)$/.exec(colour)?.[1] ?? 1));
  const spills = (box, frame, start, end) => box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK;
  const leaves = (box, frame) => spills(box, frame, 'left', 'right') || spills(box, frame, 'top', 'bottom');
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const root = document.documentElement;
  const screen = { left: 0, top: 0, right: root.clientWidth, bottom: root.clientHeight };

  const isShown = once((element) => {
    const boxed = lineage(element).find((it) => styleOf(it).display !== 'contents');
    const isForScreenReaders = lineage(element).some((it) => styleOf(it).clipPath === 'inset(50%)');
    return boxed.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !isForScreenReaders;
  });

  const stretch = ({ a, b, c, d }) => Math.sqrt(Math.abs(a * d - b * c));
  const scaleOf = once((it) => stretch(new DOMMatrix(styleOf(it).transform)) * (Number(styleOf(it).scale) || 1));

  /** The font's size on the screen, after any transform or viewBox. */
  function sizeOf(element, pseudo) {
    const size = Number.parseFloat(getComputedStyle(element, pseudo).fontSize);
    if (element instanceof SVGGraphicsElement) return size * stretch(element.getScreenCTM());
    return lineage(element).reduce((px, it) => px * scaleOf(it), size);
  }

  function checkSize(run, smallest = SMALLEST_TEXT) {
    if (run.size < smallest - 0.05) report(run, `is ${run.size.toFixed(1)} px`);
  }

  /** A box for each line, without the blank above and below the letters. */
  function linesOf({ node, size }) {
    const range = new Range();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    return [...range.getClientRects()].filter(hasArea).map(({ left, right, top, bottom, height }) => {
      const blank = Math.max(0, Math.min(height - 0.8 * size, 0.6 * size) / 2);
      return { left, right, top: top + blank, bottom: bottom - blank };
    });
  }

  /** The element, and those round it whose overflow applies to it. */
  function containersOf(element) {
    if (!element || element === document.body) return [];
    const { position } = styleOf(element);
    if (position === 'fixed' || element.matches(':modal')) return [element];
    const holds = (it) => styleOf(it).position !== 'static' || styleOf(it).transform !== 'none';
    const parent = element.parentElement;
    return [element, ...containersOf(position === 'absolute' ? lineage(parent).find(holds) : parent)];
  }

  const clips = (it) => styleOf(it).overflow !== 'visible' && !/^(inline|contents)$/.test(styleOf(it).display);
  const isFrame = (it) => it instanceof SVGSVGElement || clips(it);

  /** Text may lie wherever scrolling reaches, though no box may need scrolling both ways. */
  function checkCut(run) {
    const containers = containersOf(run.element);
    for (let box of linesOf(run)) {
      for (const frame of containers.filter(isFrame)) {
        const { overflowX, overflowY } = styleOf(frame);
        if (overflowX === 'visible' && overflowY === 'visible') continue;
        const edges = frame.getBoundingClientRect();
        const scrollsDown = /auto|scroll/.test(overflowY) && frame.scrollHeight > frame.clientHeight + SLACK;
        const scrollsAcross = /auto|scroll/.test(overflowX) && !scrollsDown;
        const isMirrored = styleOf(frame).direction === 'rtl';
        const scrolled = scrollsAcross ? frame.scrollLeft : 0;
        const reach = {
          left: scrollsAcross && isMirrored ? -Infinity : edges.left - scrolled,
          right: scrollsAcross && !isMirrored ? Infinity : edges.right - scrolled,
          top: edges.top - (scrollsDown ? frame.scrollTop : 0),
          bottom: scrollsDown ? Infinity : edges.bottom,
        };
        if (leaves(box, reach)) return report(run, `is cut by ${nameOf(frame)}`);
        if (scrollsDown) box = { ...box, top: edges.top, bottom: edges.bottom };
        if (scrollsAcross) box = { ...box, left: edges.left, right: edges.right };
      }
      const isFixed = containers.some((it) => styleOf(it).position === 'fixed');
      const page = { ...screen, left: -scrollX, right: screen.right - scrollX, top: -scrollY, bottom: Infinity };
      if (leaves(box, isFixed ? screen : page)) return report(run, 'is cut by the window');
    }
  }

  /** Text must stay on the plate that it is written on, unless it was placed off it. */
  function checkSpill(run) {
    for (const it of lineage(run.element)) {
      const style = styleOf(it);
      if (it === document.body || it instanceof SVGElement || clips(it)) return;
      if (alphaOf(style.backgroundColor) > 0 && style.display !== 'contents') {
        const plate = it.getBoundingClientRect();
        if (linesOf(run).some((line) => leaves(line, plate))) report(run, `spills out of ${nameOf(it)}`);
        return;
      }
      if (/absolute|fixed/.test(style.position)) return;
    }
  }

  function paints(element) {
    const { backgroundColor, backgroundImage, fill, fillOpacity } = styleOf(element);
    if (!isShown(element)) return false;
    if (element instanceof SVGGeometryElement) return alphaOf(fill) * fillOpacity > 0.3;
    return element.matches('canvas, img') || alphaOf(backgroundColor) > 0.3 || backgroundImage !== 'none';
  }

  /** What can be seen of each line without scrolling. */
  const inView = (run) =>
    linesOf(run)
      .map((line) =>
        containersOf(run.element)
          .filter(clips)
          .reduce((box, frame) => common(box, frame.getBoundingClientRect()), common(line, screen)),
      )
      .filter(hasArea);

  function coverOf(run) {
    for (const { left, right, top, bottom } of inView(run)) {
      for (const x of [left + SLACK, (left + right) / 2, right - SLACK]) {
        for (const y of [top + SLACK, bottom - SLACK]) {
          if (document.elementFromPoint(x, y)?.contains(run.element)) continue;
          const stack = document.elementsFromPoint(x, y);
          const own = stack.findIndex((it) => it.contains(run.element));
          const cover = stack.slice(0, Math.max(0, own)).find(paints);
          if (cover) return cover;
        }
      }
    }
  }

  /** Text that scrolling brings out from under a bar is not covered. */
  function checkCover(run) {
    if (inView(run).length > 0 && !coverOf(run)) return;
    run.element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    const cover = coverOf(run);
    if (cover) report(run, `is covered by ${nameOf(cover)}`);
  }

  /** Where there is a plate between two texts, `checkCover` judges. */
  function checkOverlaps(runs) {
    const plateOf = ({ element }) =>
      lineage(element).find((it) => /fixed|sticky/.test(styleOf(it).position) && paints(it));
    runs.forEach((run, index) => {
      const meets = (other) => other.boxes.some((a) => run.boxes.some((b) => hasArea(common(a, b))));
      const other = runs.slice(index + 1).find((it) => meets(it) && plateOf(it) === plateOf(run));
      if (other) report(run, `is covered by ${quote(other.text)}`);
    });
  }

  function checkField(element) {
    const text = element.value || element.placeholder || element.labels[0]?.textContent || element.type;
    const run = { text, element, size: sizeOf(element) };
    checkSize(run, SMALLEST_FIELD);
    if (element.matches('textarea[readonly]') && element.scrollHeight > element.clientHeight + SLACK)
      report(run, 'is cut by its field');
    if (!element.matches('input:placeholder-shown, input[readonly]')) return;
    const { paddingLeft, paddingRight } = styleOf(element);
    const pseudo = element.value ? undefined : '::placeholder';
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(element, pseudo);
    checkSize({ ...run, size: sizeOf(element, pseudo) });
    const ruler = new OffscreenCanvas(1, 1).getContext('2d');
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = element.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (ruler.measureText(text).width > room + SLACK) report(run, 'is cut by its field');
  }

  /** In the world, names pass behind each other and out of view, so there only size counts. */
  function checkCanvas(element) {
    const scale = element.getBoundingClientRect().width / element.width;
    const runs = spy
      .lettersOn(element)
      .map(({ text, size, box }) => ({ text, element, size: size * scale, boxes: [box] }));
    for (const run of runs) checkSize(run);
    if (element.matches('.arena .world, [aria-label="Arena"]')) return;
    const edges = { left: 0, top: 0, right: element.width, bottom: element.height };
    for (const run of runs) if (leaves(run.boxes[0], edges)) report(run, 'is cut by its canvas');
    checkOverlaps(runs);
  }

  // What lies behind a dialog or a veil is not there to be read.
  const scope = [...document.querySelectorAll(':modal')].at(-1) ?? [...document.querySelectorAll('.veil')].at(-1);
  const elements = [...(scope ?? document.body).querySelectorAll('*'), scope ?? document.body].filter(isShown);
  const runs = elements
    .filter((element) => !element.matches('textarea, option'))
    .flatMap((element) =>
      [...element.childNodes]
        .filter((node) => node instanceof Text && node.data.trim())
        .map((node) => ({ node, element, text: node.data, size: sizeOf(element) })),
    )
    .filter((run) => linesOf(run).length > 0);

  // Most of the HUD lets the pointer through, which would hide it from elementsFromPoint.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(solid);
  const scrolled = [root, ...elements].map((it) => [it, it.scrollLeft, it.scrollTop]);
  for (const check of [checkSize, checkCut, checkSpill, checkCover]) for (const run of runs) check(run);
  for (const [it, left, top] of scrolled)
    if (it.scrollLeft !== left || it.scrollTop !== top) it.scrollTo({ left, top, behavior: 'instant' });
  document.adoptedStyleSheets.pop();
  checkOverlaps(runs.map((run) => ({ ...run, boxes: inView(run) })));

  for (const element of elements) {
    if (element.matches(FIELDS)) checkField(element);
    if (element.matches('canvas')) checkCanvas(element);
    for (const pseudo of ['::before', '::after']) {
      const text = /^"(.*\S.*)"/.exec(getComputedStyle(element, pseudo).content)?.[1];
      if (text) checkSize({ text, element, size: sizeOf(element, pseudo) });
    }
  }
  if (root.scrollWidth > root.clientWidth) faults.add('the page scrolls sideways');
  if (runs.length === 0) faults.add('the page has no text');
  return [...faults];
}
