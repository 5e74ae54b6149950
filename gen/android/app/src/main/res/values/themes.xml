<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The web view takes prefers-color-scheme from a DayNight theme. -->
    <style name="Theme.pino_a_pino" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/walnut</item>
    </style>
</resources>
