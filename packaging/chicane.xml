<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chicane">
    <comment>Chicane project</comment>
    <sub-class-of type="application/json"/>
    <icon name="chicane"/>
    <glob pattern="*.chicane"/>
  </mime-type>
</mime-info>
