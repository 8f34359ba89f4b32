import { say } from "../../language.js";
import { Counts } from "./Counts.jsx";

/** @param {import("../../problems/types").PanelProps<import("../types").ShownSearch>} props */
export const TooLarge = (props) => (
  <>
    <p>
      {say(
        "To watch the search, use a game of about twelve branches or fewer, such as the example “Two orders, one position”. This game's positions can still be counted.",
        "想观看搜索过程，请用大约十二条树枝以内的对局，例如示例“两种顺序，同一局面”。这一局的局面数仍然可以统计。",
      )}
    </p>
    <Counts {...props} />
  </>
);
