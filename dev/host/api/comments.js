import { range } from "./range.js";

/** A sheet's threaded comments. Its pop-up notes aren't among them. */
export function comments(api, sheet) {
  const item = ({ id, area }) => ({
    type: "Comment",
    identity: { Id: id },
    get: { Id: () => id },
    methods: { GetLocation: () => range(api, sheet, area) },
  });
  const all = () => sheet.comments.filter(({ kind }) => kind === "comment");
  return {
    type: "CommentCollection",
    items: () => all().map(item),
    methods: { GetItem: (id) => item(all().find((comment) => comment.id === id)) },
  };
}
