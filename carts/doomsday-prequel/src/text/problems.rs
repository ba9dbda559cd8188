//! What is wrong with a custom file, and how to fix it.

phrases! {
    AT_LINE "{0}, line {1}" "{0}　{1}行目";
    NOT_UTF8 "This is not UTF-8 text. Save it as UTF-8 (in Notepad: Save As, Encoding)." "UTF-8のテキストではありません。文字コードをUTF-8にして保存してください。";
    TOO_LONG "The line is over {0} bytes. Shorten it." "行が{0}バイトを超えています。短くしてください。";
    NO_COLON "Write it as key: value, or start a comment with #." "「キー: 値」の形で書いてください。メモは#で始めます。";
    UNKNOWN_KEY "There is no key \"{0}\". Did you mean {1}?" "「{0}」というキーはありません。{1}のことですか？";
    TWICE "{0} is given twice. Remove one." "{0}が2回書かれています。片方を消してください。";
    NOT_A_NUMBER "{0} must be a whole number from {1} to {2}." "{0}は{1}から{2}までの整数にしてください。";
    NOT_A_CHOICE "{0} cannot be \"{1}\". Use one of: {2}." "{0}に「{1}」は使えません。次から選んでください: {2}";
    MISSING "{0} is required. Add a line \"{0}: ...\"." "{0}が必要です。「{0}: ...」の行を足してください。";
    NO_PICTURE "There is no picture \"{0}\", so a stand-in is used. Add {0}.png to the folder." "画像「{0}」がないので仮の絵を使います。{0}.pngをフォルダに入れてください。";
    NO_SUCH "Nothing is named \"{1}\". Give {0} the name of something that loads." "「{1}」が見つかりません。{0}には読み込める物の名前を書いてください。";
    NAME_TAKEN "The name \"{0}\" is taken. Choose another." "「{0}」という名前は使用済みです。別の名前にしてください。";
    TOO_MANY "The game holds {0} files of this kind. Remove some." "この種類のファイルは{0}個までです。減らしてください。";
    MAP_SIZE "A map is at most {0} cells wide and {1} high. Make it smaller." "マップは横{0}、縦{1}マスまでです。小さくしてください。";
    MAP_SIGN "A row may hold only # . , @ > ~ * ! i $ and e." "rowに使えるのは # . , @ > ~ * ! i $ e だけです。";
    MAP_ENDS "A map needs one @ to start on and one > for the stairs." "マップには開始位置の@と階段の>が1つずつ必要です。";
    MAP_APART "Part of this row cannot be reached from @. Join it up." "この行に@から行けない場所があります。道をつないでください。";
}
