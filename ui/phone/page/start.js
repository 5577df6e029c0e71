// This must run in the oldest of browsers. The words that say that one is too old show unless this hides them.
(function () {
  var page = document.documentElement;
  if ('noModule' in document.createElement('script') && window.CSS && CSS.supports('inset', '0')) {
    page.className = 'able';
  }
  window.addEventListener(
    'error',
    function (event) {
      if (event.target === window) {
        page.className = ''; // the scripts have something that it does not know
      } else {
        // A part that fails to load leaves nothing else that could try again.
        setTimeout(function () {
          location.reload();
        }, 1000);
      }
    },
    true
  );
})();
