<rules>
</rules>
