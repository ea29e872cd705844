import type { CardContent } from '@core/learning/card';
import { recallCards } from '@core/learning/recall-cards';
import type { ReadDocument } from '@core/materials/document';
import { type ChosenFile, chosenFiles, loadChosenPages } from '../materials/chosen-files';
import { sourceIn } from '../materials/cite';
import { AppError } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import type { Operation } from '../platform/operation';
import { openCards, withOrigin } from '../progress/card-origins';
import { slidesOrigin } from '../progress/forget-material';
import { keyOf } from '../progress/store';

const CARDS_PER_TRANSACTION = 200;

/** By card id, which follows from the slide, so that asking again keeps each card's schedule. */
function cardsOfSlides(file: ChosenFile, document: ReadDocument): [string, CardContent][] {
  const shared = { kind: 'recall', subject: file.subject, materialId: file.id } as const;
  return recallCards(document).map(({ citation, ...sides }) => [
    keyOf('recall', file.id, String(citation.page)),
    { ...shared, ...sides, source: sourceIn(file, document, citation) },
  ]);
}

/** It calls no writer, so it does not count against the daily allowance. */
export const addRecallCards: Operation<'generate.recallCards'> = async (choice, context) => {
  const { uid, nowMs } = context;
  const { files, notice } = await chosenFiles(choice, context);
  const withoutSlides: string[] = [];
  let cardCount = 0;
  for (const file of files) {
    const cards = cardsOfSlides(file, await loadChosenPages(uid, file.id, choice.pages));
    if (cards.length === 0) withoutSlides.push(`“${file.fileName}”`);
    for (let start = 0; start < cards.length; start += CARDS_PER_TRANSACTION) {
      const some = new Map(cards.slice(start, start + CARDS_PER_TRANSACTION));
      const firstAtMs = nowMs - cardCount;
      await inTransaction(async (transaction) => {
        const revise = await openCards(transaction, uid, some);
        revise((card, content, index) =>
          withOrigin(card, content, slidesOrigin(file.id), firstAtMs - index),
        );
      });
      cardCount += some.size;
    }
  }
  const noSlides = `No slides with a title and content were found in ${withoutSlides.join(', ')}.`;
  if (cardCount === 0) throw new AppError(422, 'NO_SLIDES', noSlides);
  const notices = [notice, withoutSlides.length > 0 && noSlides];
  return { cardCount, notice: notices.filter(Boolean).join(' ') || null };
};
