import { LETTERING } from '../maps/picture.ts';

export const STYLESHEET: string = `
:root{--paper:#fbf8f0;--ink:#231f1a;--faint:#6b6254;--rule:#d9d0bc;--red:#8a2b1d;--glow:#f6e7b4}
*{box-sizing:border-box}
html{scroll-padding-top:3.4rem}
body{margin:0;background:var(--paper);color:var(--ink);font:17px/1.36 ${LETTERING};font-variant-numeric:lining-nums;overflow-wrap:break-word}
nav{position:sticky;top:0;z-index:2;display:flex;gap:0 1.3rem;padding:.55rem 1.5rem;overflow-x:auto;white-space:nowrap;background:var(--ink)}
nav a{color:var(--paper)}
nav a:first-child{margin-right:auto;font-weight:700}
main,header,footer{max-width:1500px;margin:0 auto;padding:0 1.5rem}
header{padding-top:1.6rem;text-align:center}
footer{padding:3rem 1.5rem;color:var(--faint);font-size:.85em}
h1{margin:0;font-size:2.8rem;line-height:1.1}
header p{margin:.2rem 0 0;color:var(--faint);font-style:italic}
a{color:var(--red);text-decoration:none}
a:hover,a:focus-visible{text-decoration:underline}
p{margin:.25em 0}
ul{margin:.2em 0;padding-left:1.1em}
li{margin:.14em 0}
li::marker{color:var(--faint)}
small{color:var(--faint);font-size:.87em}
.title{margin:0;line-height:1.2;break-after:avoid}
.title>span{margin-left:.35em;color:var(--faint);font-size:15px;font-style:italic;font-weight:400}
.chapter>.title{margin:1.8rem 0 .7rem;padding-bottom:.15rem;border-bottom:3px double var(--ink);font-size:1.9rem}
.site>.title,.volume>.title{margin:2.6rem 0 .6rem;border-bottom:1px solid var(--ink);font-size:1.6rem}
.topic{margin-bottom:1rem}
.topic>.title{margin-bottom:.25rem;color:var(--red);font-size:.86rem;letter-spacing:.07em;text-transform:uppercase}
.entry{margin:0 -.4rem;padding:.45rem .4rem;border-top:1px solid var(--rule);break-inside:avoid}
.entry>.title{font-size:1.12rem}
.entry:target{background:var(--glow)}
.flow{columns:26rem;column-gap:2.4rem;margin-bottom:.8rem}
.flow+.flow{margin-top:1.6rem}
.flow>*,.flow>ul>li{break-inside:avoid}
.flow.narrow{columns:14rem;font-size:.9em}
.narrow p{margin:0}
.chart ul{margin:0;padding:0;list-style:none}
.chart li{position:relative;display:flex;align-items:center;margin:0;padding:.25rem 0}
.chart p{flex:none;width:21rem;margin:0;padding:.3rem .6rem;border:1px solid var(--ink);border-radius:3px;background:#fff9}
.chart li ul{position:relative;padding-left:1.2rem}
.chart li li{padding-left:1.2rem}
.chart li ul::before,.chart li li::before{content:"";position:absolute;top:50%;left:0;width:1.2rem;border-top:1px solid var(--ink)}
.chart li li::after{content:"";position:absolute;top:0;bottom:0;left:0;border-left:1px solid var(--ink)}
.chart li li:first-child::after{top:50%}
.chart li li:last-child::after{bottom:50%}
.scroll{overflow-x:auto}
table{border-collapse:collapse;margin:.3em 0}
th,td{padding:.14em .5em;text-align:left;vertical-align:top}
th{border-bottom:1px solid var(--ink)}
tbody tr:nth-child(even){background:#0000000a}
.number{text-align:right;white-space:nowrap}
figure{margin:1rem 0}
figure>svg{display:block;max-width:100%;height:auto;margin:0 auto}
.region{overflow:auto}
#zoom:checked~.region{max-height:88vh;border:1px solid var(--rule)}
#zoom:checked~.region>svg{width:var(--full);max-width:none}
#fealty:not(:checked)~.region .fealty{display:none}
label{margin:0 1.2rem 0 .2rem}
svg [id]{scroll-margin:30vh 30vw}
@media screen and (min-width:1000px){
.keyed{display:grid;grid-template-columns:minmax(0,7fr) minmax(24rem,5fr);gap:2rem;align-items:start;margin-top:1.2rem}
.keyed>figure{position:sticky;top:3.2rem;margin:0}
.keyed>figure>svg{width:100%;max-height:calc(100vh - 4rem)}
.keyed svg [id]{scroll-margin:0}
}
@media screen and (max-width:700px){
.chart li{display:block}
.chart p{width:auto}
.chart li ul{margin-left:.5rem;padding-left:0}
.chart li li{padding-left:.8rem}
.chart li ul::before{display:none}
.chart li li::before{top:1.2rem;width:.8rem}
.chart li li:first-child::after{top:0}
.chart li li:last-child::after{bottom:auto;height:1.2rem}
}
@media print{
nav,input,label{display:none}
body{background:none;font-size:10pt}
.site,.chapter+.chapter{break-before:page}
.keyed>div{columns:2;column-gap:2rem}
figure{break-inside:avoid}
figure>svg{max-height:95vh}
}
`;
