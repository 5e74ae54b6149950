<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="maple">#FFF5DDB1</color>
    <color name="walnut">#FF4A2A14</color>
</resources>
