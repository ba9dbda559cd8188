<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kyotai-cart">
    <comment>Kyotai cart</comment>
    <comment xml:lang="ja">Kyotai のカート</comment>
    <icon name="kyotai"/>
    <glob pattern="*.cart"/>
  </mime-type>
</mime-info>
