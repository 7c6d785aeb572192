import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { createElement, Fragment, useMemo, type ReactNode } from 'react';
import './markdown.css';

/** Markdown as elements, and never as HTML: a tag is shown as it was typed, and nothing is fetched from elsewhere. */
export function Markdown({ text }: { text: string }) {
  const tokens = useMemo(() => lexer(text, { gfm: true, breaks: true }), [text]);
  return <div className="markdown">{nodesOf(tokens)}</div>;
}

function nodesOf(tokens: readonly Token[]): ReactNode {
  return tokens.map((token, index) => <Fragment key={index}>{nodeOf(token as MarkedToken)}</Fragment>);
}

const PLAIN = { paragraph: 'p', blockquote: 'blockquote', strong: 'strong', em: 'em', del: 'del' };

function nodeOf(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'paragraph':
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return createElement(PLAIN[token.type], null, nodesOf(token.tokens));
    case 'heading':
      // The page's own headings come first.
      return createElement(token.depth < 3 ? 'h3' : 'h4', null, nodesOf(token.tokens));
    case 'list': {
      const items = token.items.map(({ task, checked, tokens }, index) => (
        <li key={index}>
          {task && (checked ? '☑ ' : '☐ ')}
          {nodesOf(tokens)}
        </li>
      ));
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'table':
      return tableOf(token);
    case 'link':
    case 'image': {
      const words = token.type === 'link' ? nodesOf(token.tokens) : token.text || token.href;
      if (!/^(?:https?:\/\/|mailto:)/i.test(token.href)) return words;
      return (
        <a href={token.href} target="_blank" rel="noopener noreferrer">
          {words}
        </a>
      );
    }
    case 'code':
      return <pre>{token.text}</pre>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'br':
    case 'hr':
      return createElement(token.type);
    case 'text':
      return token.tokens ? nodesOf(token.tokens) : token.text;
    case 'escape':
      return token.text;
    case 'html':
      return token.block ? <p>{token.raw}</p> : token.raw;
    default:
      return null;
  }
}

function tableOf({ header, rows }: Tokens.Table): ReactNode {
  const rowOf = (cells: Tokens.TableCell[], index = 0) => (
    <tr key={index}>
      {cells.map((cell, key) => createElement(cell.header ? 'th' : 'td', { key }, nodesOf(cell.tokens)))}
    </tr>
  );
  return (
    <table className="table">
      <thead>{rowOf(header)}</thead>
      <tbody>{rows.map(rowOf)}</tbody>
    </table>
  );
}
