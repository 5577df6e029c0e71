// Builds and updates elements. Strings only ever become text, never markup.

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @type {WeakMap<Node, () => void>} */
const actions = new WeakMap();

/**
 * @param {string} tag
 * @param {string} classes
 * @param {Attributes} attributes Those that are undefined are left out.
 * @param {Child[]} children
 */
export function element(tag, classes, attributes = {}, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) {
      made.setAttribute(name, String(value));
    }
  }
  for (const child of children) {
    if (child) {
      made.append(child);
    }
  }
  return made;
}

/**
 * @param {string} classes
 * @param {Child[]} children
 */
export function span(classes, ...children) {
  return element('span', classes, {}, ...children);
}

/**
 * @param {string | undefined} name
 * @param {string} classes
 */
export function art(name, classes = '') {
  return name ? span(`art art-${name} ${classes}`) : undefined;
}

/**
 * @param {string} classes
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(classes, attributes, action, ...children) {
  const made = element('button', classes, { type: 'button', ...attributes }, ...children);
  actions.set(made, action);
  return made;
}

/**
 * The attributes that have a screen reader give a dialog's title and its message when the focus comes in.
 * @param {string} title An element's id.
 * @param {string} message Another's.
 */
export function dialogNamedBy(title, message) {
  return { role: 'alertdialog', 'aria-labelledby': title, 'aria-describedby': message, tabindex: -1 };
}

/** @param {Event} event */
export function pressButton(event) {
  const pressed = event.target instanceof Element && event.target.closest('button');
  if (pressed) {
    actions.get(pressed)?.();
  }
}

/**
 * Makes `shown` like `wanted`. It keeps the elements that it can, and with them the focus, a finger that is on its
 * way down, and a screen reader's place.
 * @param {Node} shown
 * @param {Node} wanted
 */
export function update(shown, wanted) {
  if (shown.nodeName !== wanted.nodeName) {
    shown.parentNode?.replaceChild(wanted, shown);
  } else if (shown instanceof Element && wanted instanceof Element) {
    updateAttributes(shown, wanted);
    const children = [...wanted.childNodes];
    [...shown.childNodes].slice(children.length).forEach((child) => child.remove());
    children.forEach((child, place) => {
      const there = shown.childNodes.item(place);
      return there ? update(there, child) : shown.append(child);
    });
  } else if (shown.nodeValue !== wanted.nodeValue) {
    shown.nodeValue = wanted.nodeValue;
  }
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function updateAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames().filter((had) => !wanted.hasAttribute(had))) {
    shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) {
      shown.setAttribute(name, value);
    }
  }
  const action = actions.get(wanted);
  if (action) {
    actions.set(shown, action);
  }
}
