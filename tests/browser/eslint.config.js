import js from '@eslint/js';
import globals from 'globals';

// Run from the top of the tree, so that it reaches the page too.
export default [
  js.configs.recommended,
  {
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'max-len': ['error', 120],
      'no-shadow': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['ui/phone/page/*.js'],
    languageOptions: { globals: { ...globals.browser, nacl: 'readonly' } },
    rules: {
      // A name is text, never markup.
      'no-restricted-properties': [
        'error',
        { property: 'innerHTML' },
        { property: 'outerHTML' },
        { property: 'insertAdjacentHTML' },
      ],
    },
  },
  { files: ['ui/phone/page/start.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
  { files: ['tests/browser/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
