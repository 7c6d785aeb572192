const STARTS_A_QUERY = /^(selectFrom|insertInto|updateTable|deleteFrom|replaceInto|mergeInto)$/;

/** A lint rule: a query on the table `seat_units` may start only in `src/server/storage/seat-units.ts`. */
export const ownTable = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const [, module] = /[\\/]server[\\/]storage[\\/]([\w-]+)\.ts$/.exec(context.filename) ?? [];
    return {
      CallExpression(node) {
        if (!STARTS_A_QUERY.test(node.callee.property?.name ?? '')) return;
        const owner = node.arguments[0]?.value?.replaceAll('_', '-');
        if (owner !== undefined && owner === module) return;
        const message = owner
          ? `Move this query to src/server/storage/${owner}.ts.`
          : 'Name the table in the query itself.';
        context.report({ node, message });
      },
    };
  },
};
