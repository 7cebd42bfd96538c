import { SimpleJson } from 'inkjs/engine/SimpleJson';

/**
 * Ink divides 7 by 2 and by 2.0 differently, and JSON has one kind of number. inkjs reads the text "2.0f" as the
 * second kind, so these two keep whole floats in that form. Hand inkjs the parsed object, never the text: on Node 20
 * its own parser breaks any string that holds ", 1.0".
 */
export const parseInkJson = (text: string): Record<string, unknown> =>
  JSON.parse(
    text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(?<![-\d.])(\d+\.0+)(?![\deE])/g, (all, float) =>
      float ? `"${float}f"` : all,
    ),
  );

class FloatKeeper extends SimpleJson.Writer {
  override WriteFloat(value: number | null): void {
    if (value !== null && Number.isSafeInteger(value) && value >= 0) this.Write(`${value}.0f`);
    else super.WriteFloat(value);
  }
}

/** For a story, `(writer) => story.ToJson(writer)`. */
export function writeInkJson(write: (writer: SimpleJson.Writer) => void): string {
  const writer = new FloatKeeper();
  write(writer);
  return writer.toString();
}
