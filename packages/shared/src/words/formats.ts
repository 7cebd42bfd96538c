import { currentLanguage } from './language.ts';

const formatters = new Map<string, unknown>();

/** Making one takes far longer than using it, and the HUD formats numbers in every frame. */
function formatter<Options, Format>(Kind: new (locale: string, options: Options) => Format, options: Options): Format {
  const { locale } = currentLanguage();
  const key = `${Kind.name} ${locale} ${JSON.stringify(options)}`;
  if (!formatters.has(key)) formatters.set(key, new Kind(locale, options));
  return formatters.get(key) as Format;
}

export const formatNumber = (value: number, options: Intl.NumberFormatOptions = {}): string =>
  formatter(Intl.NumberFormat, options).format(value);

/** With so many decimals, whether it needs them or not. */
export const formatFixed = (value: number, decimals: number, options: Intl.NumberFormatOptions = {}): string =>
  formatNumber(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals, ...options });

/** Of a share, in which 1 is the whole. */
export const formatPercent = (share: number, options: Intl.NumberFormatOptions = {}): string =>
  formatNumber(share, { style: 'percent', ...options });

/** With `unit`, the items are only set apart, and no "and" joins them. */
export const formatList = (items: string[], type: Intl.ListFormatType = 'conjunction'): string =>
  formatter(Intl.ListFormat, type === 'unit' ? { style: 'narrow' as const } : { type }).format(items);

/** `time` is in milliseconds since 1970. */
export const formatDate = (time: number, options: Intl.DateTimeFormatOptions): string =>
  formatter(Intl.DateTimeFormat, options).format(time);
