// Holds the styles to the oldest browsers, which are listed in package.json.

const USED_PARTS_WORK = ["css-clip-path", "css-display-contents", "css-logical-props", "css-masks", "css-overflow", "intrinsic-width", "multicolumn"];
const HARMLESS_IF_ABSENT = ["css-overscroll-behavior", "css-paged-media", "css-resize", "css3-cursors-grab"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignore: [...USED_PARTS_WORK, ...HARMLESS_IF_ABSENT] }],
  },
};
