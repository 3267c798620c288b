// What has to be known of the browser, and cannot be found by trying.

/** Safari, or any browser on an iPhone or iPad. An iPad calls itself a Mac, so this goes by what
 * the name leaves out: on iOS, Chrome and Firefox have other names than these. */
export const isWebKit = () =>
  /iPhone|iPad/.test(navigator.userAgent) || !/Chrome\/|Firefox\//.test(navigator.userAgent);
