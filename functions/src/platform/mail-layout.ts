/** A message as content alone. Every string is plain text, whoever wrote it. */
export interface MailContent {
  subject: string;
  blocks: (string | { code: string } | { label: string; url: string })[];
}

type Block = MailContent['blocks'][number];

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function blockText(block: Block): string {
  if (typeof block === 'string') return block;
  return 'code' in block ? block.code : `${block.label}: ${block.url}`;
}

function blockHtml(block: Block): string {
  if (typeof block === 'string') {
    return `<p dir="auto">${escapeHtml(block).replace(/\r?\n/g, '<br>')}</p>`;
  }
  if ('code' in block) {
    const style = 'font:bold 32px monospace;letter-spacing:6px';
    return `<p style="${style}">${escapeHtml(block.code)}</p>`;
  }
  const style =
    'display:inline-block;padding:12px 20px;border-radius:10px;background:#4650dd;color:white;font-weight:bold;text-decoration:none';
  return `<p><a href="${escapeHtml(block.url)}" style="${style}">${escapeHtml(block.label)}</a></p>`;
}

export function renderMail({ subject, blocks }: MailContent): { text: string; html: string } {
  return {
    text: `${blocks.map(blockText).join('\n\n')}\n`,
    html: `<!doctype html>
<html lang="en">
<body style="margin:0;padding:16px;background:#f6f7fb;color:#1a1d2e;font:16px/1.5 system-ui,sans-serif">
<div style="max-width:520px;margin:auto;padding:24px;border-radius:16px;background:white">
<p style="margin:0;color:#3a42c4;font-weight:bold">Studyhall</p>
<h1 dir="auto" style="font-size:22px">${escapeHtml(subject)}</h1>
${blocks.map(blockHtml).join('\n')}
</div>
</body>
</html>`,
  };
}
