// A part of the page that fails to load leaves nothing else that could try again.
window.addEventListener(
  'error',
  (event) => {
    if (event.target !== window) {
      setTimeout(() => location.reload(), 1000);
    }
  },
  true,
);
