import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { startModelServer, type ModelReply } from '../../../tests/support/model-server';
import { askModel } from './model-client';

const schema = z.object({ colour: z.string().nullable() });
const question = { name: 'colour', instructions: 'Name it.', text: 'The sky', schema };

async function serverSaying(...replies: ModelReply[]) {
  const server = await startModelServer({
    script: () => (replies.length > 1 ? replies.shift() : replies[0]),
  });
  onTestFinished(server.close);
  return server;
}

describe('askModel', () => {
  it('sends text, pictures and the shape, and gives the validated reply', async () => {
    const { settings, calls } = await serverSaying({ json: { colour: 'blue' } });
    const images = [{ mimeType: 'image/png', base64: 'AAAA' }];
    expect(await askModel(settings, { ...question, images })).toEqual({ colour: 'blue' });
    expect(calls).toMatchObject([{ text: 'The sky', images: ['data:image/png;base64,AAAA'] }]);
    expect(calls[0]?.instructions).toContain('"required":["colour"]');
  });

  it('gets past a passing failure, and reads fenced JSON', async () => {
    const fenced = { content: '```json\n{"colour":null}\n```' };
    const { settings } = await serverSaying({ status: 429 }, { status: 500 }, fenced);
    expect(await askModel(settings, question)).toEqual({ colour: null });
  });

  it.each<[ModelReply, string, string]>([
    [{ status: 429 }, 'MODEL_RATE_LIMITED', 'API'],
    [{ status: 503 }, 'MODEL_UNAVAILABLE', 'API'],
    [{ status: 401 }, 'MODEL_REJECTED', 'API'],
    [{ hang: 'before-headers' }, 'MODEL_TIMEOUT', 'timeout'],
    [{ hang: 'after-headers' }, 'MODEL_TIMEOUT', 'timeout'],
    [{ refusal: 'No.' }, 'MODEL_REFUSED', 'content'],
    [{ content: '', finishReason: 'content_filter' }, 'MODEL_REFUSED', 'content'],
    [{ content: '{"colour":"bl', finishReason: 'length' }, 'MODEL_TRUNCATED', 'API'],
    [{ content: 'Blue, I think' }, 'MODEL_MALFORMED', 'API'],
    [{ json: { colour: 7 } }, 'MODEL_MALFORMED', 'API'],
  ])('turns %j into %s', async (reply, code, word) => {
    const { settings } = await serverSaying(reply);
    const timeoutMs = 'hang' in reply ? 300 : undefined;
    const error = await askModel({ ...settings, timeoutMs }, question).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'AppError', code });
    expect(error.message.match(/timeout|content|API/g)).toEqual([word]);
  });

  it('is refused for a schema that strict output does not allow', async () => {
    const { settings } = await serverSaying({ json: {} });
    const loose = { ...question, schema: z.object({ colour: z.string().optional() }) };
    await expect(askModel(settings, loose)).rejects.toMatchObject({ code: 'MODEL_REJECTED' });
  });
});
