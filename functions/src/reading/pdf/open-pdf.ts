import type { PDFDocumentProxy } from 'pdfjs-dist';
import { passwordProtected } from '../refusals';
import { withParser } from './parser-thread';
import { getDocument, PDFJS_ROOT, PDFWorker, VerbosityLevel } from './pdfjs';

/** Opens a PDF for the length of `use`. Pictures above `maxImagePixels` are never decoded. */
export function withPdf<T>(
  bytes: Uint8Array,
  maxImagePixels: number,
  use: (pdf: PDFDocumentProxy) => Promise<T>,
): Promise<T> {
  return withParser(async (port) => {
    const verbosity = VerbosityLevel.ERRORS;
    const task = getDocument({
      worker: PDFWorker.create({ port: port as never, verbosity }),
      // pdf.js takes the buffer over, so it gets a copy.
      data: new Uint8Array(bytes),
      cMapUrl: `${PDFJS_ROOT}/cmaps/`,
      standardFontDataUrl: `${PDFJS_ROOT}/standard_fonts/`,
      wasmUrl: `${PDFJS_ROOT}/wasm/`,
      maxImageSize: maxImagePixels,
      // Gives the names of a font's glyphs.
      fontExtraProperties: true,
      isEvalSupported: false,
      verbosity,
    });
    try {
      return await use(await task.promise);
    } catch (error) {
      throw error instanceof Error && error.name === 'PasswordException'
        ? passwordProtected()
        : error;
    } finally {
      await task.destroy();
    }
  });
}
