// What kind of phone and browser this is. None of these faults can be found by trying a feature, so
// the browser's name has to serve.

const { userAgent, maxTouchPoints } = navigator;
const isIphone = /iPhone|iPad|iPod/.test(userAgent);
/** An iPad calls itself a Mac. */
export const isIos = isIphone || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
const isWeChat = userAgent.includes("MicroMessenger");

/**
 * It is also true of an iOS that doesn't give its version.
 * @param {number} version
 */
function isIosBefore(version) {
  const [, major = 0, minor = 0] = userAgent.match(isIphone ? /OS (\d+)_(\d+)/ : /Version\/(\d+)\.(\d+)/) ?? [];
  return isIos && Number(major) + Number(minor) / 10 < version;
}

/** Some releases of iOS 16 and 17 accept SIMD, and then compute wrongly with it. */
export const mayMiscomputeSimd = isIosBefore(18);

export const isHomeScreenApp = () => "standalone" in navigator && navigator.standalone === true;

/** An app's own browser neither prints nor saves a download. */
export const isWebView = isWeChat || userAgent.includes("; wv)") || (isIphone && !userAgent.includes("Safari/") && !isHomeScreenApp());

/** Once there is history, WeChat on iOS covers the bottom of the page with a bar. */
export const mayPushHistory = () => !(isIos && isWeChat);

/** A home-screen app's wake lock does nothing before iOS 18.4. */
export const maySleep = () => isIos && (!("wakeLock" in navigator) || (isHomeScreenApp() && isIosBefore(18.4)));
