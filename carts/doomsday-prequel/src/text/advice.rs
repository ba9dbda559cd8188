//! The lessons and warnings under the floor. Each fits one line.

phrases! {
    TURNS "Nothing moves until you do." "自分が動くまで、敵も動かない。";
    ATTACK "A foe! Your blows find it by themselves." "敵だ！攻撃すれば自動で敵の方を向く。";
    FAVOURITE "{0} can hit that foe, for {1} energy." "{0}が届く。気力を{1}使って放とう。";
    WEAR "Your strength is what you wear." "強さの源は装備。見つけたら身につけよう。";
    HEAL "Life is low! Heal with something in the bag." "体力が危ない！持ち物で回復しよう。";
    STAIRS "Find the stairs. A lord waits below." "階段を探そう。最下層で主が待っている。";
    DESCEND "Down you go: no floor lasts for long." "先へ進もう。長居すると床が崩れる。";
    BURST "Its last ward! A burst can finish it." "最後の結界だ！バーストで決めよう。";
    GATE "The dungeons are through the north gate." "北の門からダンジョンへ行ける。";
    OMEN "{0} in {1}! Get off the red cells." "{0}まであと{1}手！赤いマスから出よう。";
    TREMBLING "The floor falls in {0} turns. Find the stairs!" "あと{0}ターンで床が崩れる。階段へ！";
    FADING "The dungeon fades in {0} turns." "あと{0}ターンでダンジョンが消える。";

    WALK "Walk" "歩く";
    DODGE "Dodge" "よける";
    MENU "Menu" "メニュー";
    BURST_NOW "Burst" "バースト";
}
