export const CONTENTS = ['monster', 'trap', 'special', 'empty'] as const;
export type Contents = (typeof CONTENTS)[number];
