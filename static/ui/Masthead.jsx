import { Choices } from "../controls/Choices.jsx";
import { LanguageButton } from "../controls/LanguageButton.jsx";
import { ProblemChoices } from "../find-my-bug/forms.jsx";
import { say } from "../language.js";
import { PROBLEMS } from "../problems/index.js";
import { choose } from "../session/editing.js";
import { myKind, openKind } from "../session/my-problems.js";
import { closeFindBug, findBugOpen, openFindBug } from "../session/opening.js";
import { chosen } from "../session/work.js";

/** @param {{ onMakeTests: () => void, onShare: () => void }} props */
export function Masthead({ onMakeTests, onShare }) {
  const findingBug = findBugOpen.value;
  return (
    <header class="masthead">
      <h1>Treejudge</h1>
      {findingBug ? (
        <ProblemChoices
          value={myKind.value}
          onPick={(kind) => kind === myKind.value || openKind(kind)}
        />
      ) : (
        <ReadAs />
      )}
      <nav aria-label={say("Tools", "工具")}>
        {findingBug && (
          <button type="button" onClick={() => closeFindBug()}>
            {say("Home", "首页")}
          </button>
        )}
        <button
          type="button"
          aria-current={findingBug && "page"}
          onClick={() => findingBug || openFindBug()}
        >
          {say("Find my bug", "帮我找错")}
        </button>
        <button type="button" onClick={onMakeTests}>
          {say("Make tests", "造数据")}
        </button>
        <button type="button" onClick={onShare}>
          {say("Share", "分享")}
        </button>
        <LanguageButton />
      </nav>
    </header>
  );
}

const ReadAs = () => (
  <Choices
    legend={say("Problem", "题目")}
    value={chosen.value ?? ""}
    options={[
      ["", say("Auto", "自动识别")],
      ...Object.values(PROBLEMS).map(
        ({ name, shortTitle }) => /** @type {[string, string]} */ ([name, shortTitle()]),
      ),
    ]}
    onPick={(name) => choose(name || null)}
  />
);
