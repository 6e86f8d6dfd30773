import * as core from '@actions/core';
import type { Annotation } from '../report/annotations.js';
import { logText } from '../report/escape.js';

/** All that the Action prints goes through here, so that no user's text is taken for a workflow command. */
export const log = {
  info: (message: string): void => core.info(logText(message)),
  warning: (message: string): void => core.warning(logText(message)),
  fail: (message: string): void => core.setFailed(logText(message)),
  annotate: ({ severity, title, message, file, line }: Annotation): void =>
    core[severity](logText(message), { title: logText(title), file: logText(file), startLine: line }),
};
