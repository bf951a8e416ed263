<?xml version="1.0" encoding="UTF-8"?>
<!-- By content only: claiming *.txt or *.dat would take other programs' files. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wuplay-level">
    <comment>wuplay level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wuplay"/>
    <magic priority="60">
      <!-- The masks ignore letter case, and the offsets allow a byte-order mark. -->
      <match type="string" offset="0:3" value="JOE LEVEL" mask="0xdfdfdfffdfdfdfdfdf"/>
      <match type="string" offset="0:3" value="[JSW LEVELS]" mask="0xffdfdfdfffdfdfdfdfdfdfff"/>
      <match type="string" offset="0:3" value="MEDLEY LEVEL" mask="0xdfdfdfdfdfdfffdfdfdfdfdf"/>
      <match type="string" offset="0:3" value="GEORGE\n"/>
      <match type="string" offset="0:3" value="GEORGE\r"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-wuplay-replay">
    <comment>wuplay replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wuplay"/>
    <magic priority="60">
      <match type="string" offset="0:3" value="wuplay-replay "/>
    </magic>
  </mime-type>
</mime-info>
