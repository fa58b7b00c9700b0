declare i64 @thalweg_poll(i64)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare double @llvm.sqrt.f64(double)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v37 = alloca i1
  %v43 = alloca i64
  %v60 = alloca [3 x i64], align 64
  %v81 = alloca i64
  %v101 = alloca <8 x double>
  %v102 = alloca <8 x double>
  %v103 = alloca <8 x double>
  %v104 = alloca <8 x double>
  %v107 = alloca i64
  %v131 = alloca <8 x double>
  %v132 = alloca <8 x double>
  %v133 = alloca <8 x double>
  %v134 = alloca <8 x double>
  %v137 = alloca i64
  %v156 = alloca <8 x double>
  %v157 = alloca <8 x double>
  %v158 = alloca <8 x double>
  %v159 = alloca <8 x double>
  %v160 = alloca i64
  %v200 = alloca [4 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = icmp eq i64 %v16, 36
  %v24 = and i1 true, %v23
  %v25 = icmp eq i64 %v18, 288
  %v26 = icmp slt i64 36, 2
  %v27 = or i1 %v25, %v26
  %v28 = icmp eq i64 1296, 0
  %v29 = or i1 %v27, %v28
  %v30 = and i1 %v24, %v29
  %v31 = icmp eq i64 %v20, 36
  %v32 = and i1 %v30, %v31
  %v33 = icmp eq i64 %v22, 8
  %v34 = or i1 %v33, %v26
  %v35 = or i1 %v34, %v28
  %v36 = and i1 %v32, %v35
  store i1 %v36, ptr %v37
  %v38 = load i1, ptr %v37
  %v39 = xor i1 %v38, -1
  br i1 %v39, label %b40, label %b41, !prof !0
b40:
  ret i64 -1
b42:
  br label %b41
b41:
  store i64 0, ptr %v43
  %v61 = getelementptr i8, ptr %v60, i64 8
  %v62 = getelementptr i8, ptr %v60, i64 16
  %v70 = ptrtoint ptr %v60 to i64
  %v71 = icmp sgt i64 2, 0
  %v170 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v201 = getelementptr i8, ptr %v200, i64 8
  %v202 = getelementptr i8, ptr %v200, i64 16
  %v203 = getelementptr i8, ptr %v200, i64 24
  %v227 = ptrtoint ptr %v200 to i64
  br label %b44
b44:
  %v46 = load i64, ptr %v43
  %v47 = icmp sge i64 %v46, 2
  br i1 %v47, label %b45, label %b48
b48:
  %v49 = load i64, ptr %v1
  %v50 = sub i64 %v49, 157
  store i64 %v50, ptr %v1
  %v51 = load i64, ptr %v1
  %v52 = icmp slt i64 %v51, 0
  br i1 %v52, label %b53, label %b54, !prof !0
b53:
  store i64 524288, ptr %v1
  %v55 = call i64 @thalweg_poll(i64 %a0)
  %v56 = icmp slt i64 %v55, 0
  br i1 %v56, label %b57, label %b58
b57:
  store i64 %v55, ptr %v0
  br label %b2
b59:
  br label %b58
b58:
  br label %b54
b54:
  store ptr %v6, ptr %v60
  store i64 %v8, ptr %v61
  store i64 %v46, ptr %v62
  %v63 = mul i64 %v46, 5580
  %v64 = mul i64 %v46, 9
  %v65 = ashr i64 %v64, 3
  %v66 = mul i64 %v46, 3240
  %v67 = mul i64 %v66, %v65
  %v68 = add i64 %v63, 4
  %v69 = add i64 %v68, %v67
  br i1 %v71, label %b72, label %b73
b72:
  %v74 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line15 to i64), i64 %v70, i64 %a0, i64 2, i64 %v69, i64 1)
  %v75 = icmp ne i64 %v74, 0
  br i1 %v75, label %b76, label %b77, !prof !0
b76:
  store i64 %v74, ptr %v0
  br label %b2
b78:
  br label %b77
b77:
  br label %b73
b73:
  %v79 = mul i64 %v46, 18
  %v80 = add i64 %v79, 18
  store i64 %v79, ptr %v81
  %v205 = add i64 %v79, 17
  %v213 = mul i64 %v46, 180
  %v216 = mul i64 %v46, -72
  %v218 = mul i64 %v46, 306
  %v219 = add i64 %v218, 289
  br label %b82
b82:
  %v84 = load i64, ptr %v81
  %v85 = icmp sge i64 %v84, %v80
  br i1 %v85, label %b83, label %b86
b86:
  %v87 = load i64, ptr %v1
  %v88 = sub i64 %v87, 108
  store i64 %v88, ptr %v1
  %v89 = load i64, ptr %v1
  %v90 = icmp slt i64 %v89, 0
  br i1 %v90, label %b91, label %b92, !prof !0
b91:
  store i64 524288, ptr %v1
  %v93 = call i64 @thalweg_poll(i64 %a0)
  %v94 = icmp slt i64 %v93, 0
  br i1 %v94, label %b95, label %b96
b95:
  store i64 %v93, ptr %v0
  br label %b2
b97:
  br label %b96
b96:
  br label %b92
b92:
  %v98 = mul i64 %v84, 296
  %v99 = getelementptr i8, ptr %v6, i64 %v98
  %v100 = load double, ptr %v99, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v101
  store <8 x double> splat (double 0x0000000000000000), ptr %v102
  store <8 x double> splat (double 0x0000000000000000), ptr %v103
  store <8 x double> splat (double 0x0000000000000000), ptr %v104
  %v105 = ashr i64 %v84, 4
  %v106 = mul i64 %v105, 16
  store i64 0, ptr %v107
  %v117 = mul i64 %v84, 288
  %v119 = getelementptr i8, ptr %v6, i64 %v117
  br label %b108
b108:
  %v110 = load i64, ptr %v107
  %v111 = icmp sge i64 %v110, %v106
  br i1 %v111, label %b109, label %b112
b112:
  %v113 = load <8 x double>, ptr %v101
  %v114 = load <8 x double>, ptr %v102
  %v115 = load <8 x double>, ptr %v103
  %v116 = load <8 x double>, ptr %v104
  %v118 = mul i64 %v110, 8
  %v120 = getelementptr i8, ptr %v119, i64 %v118
  %v121 = load <16 x double>, ptr %v120, align 1
  store <8 x double> %v115, ptr %v101
  store <8 x double> %v116, ptr %v102
  %v122 = shufflevector <16 x double> %v121, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v123 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v122, <8 x double> %v122, <8 x double> %v113)
  store <8 x double> %v123, ptr %v103
  %v124 = shufflevector <16 x double> %v121, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v125 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v124, <8 x double> %v124, <8 x double> %v114)
  store <8 x double> %v125, ptr %v104
  %v126 = add nsw i64 %v110, 16
  store i64 %v126, ptr %v107
  br label %b108
b109:
  %v127 = load <8 x double>, ptr %v101
  %v128 = load <8 x double>, ptr %v102
  %v129 = load <8 x double>, ptr %v103
  %v130 = load <8 x double>, ptr %v104
  store <8 x double> %v127, ptr %v131
  store <8 x double> %v128, ptr %v132
  store <8 x double> %v129, ptr %v133
  store <8 x double> %v130, ptr %v134
  %v135 = ashr i64 %v84, 3
  %v136 = mul i64 %v135, 8
  store i64 %v106, ptr %v137
  br label %b138
b138:
  %v140 = load i64, ptr %v137
  %v141 = icmp sge i64 %v140, %v136
  br i1 %v141, label %b139, label %b142
b142:
  %v143 = load <8 x double>, ptr %v131
  %v144 = load <8 x double>, ptr %v132
  %v145 = load <8 x double>, ptr %v133
  %v146 = load <8 x double>, ptr %v134
  %v147 = mul i64 %v140, 8
  %v148 = getelementptr i8, ptr %v119, i64 %v147
  %v149 = load <8 x double>, ptr %v148, align 1
  store <8 x double> %v144, ptr %v131
  store <8 x double> %v145, ptr %v132
  store <8 x double> %v146, ptr %v133
  %v150 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v149, <8 x double> %v149, <8 x double> %v143)
  store <8 x double> %v150, ptr %v134
  %v151 = add nsw i64 %v140, 8
  store i64 %v151, ptr %v137
  br label %b138
b139:
  %v152 = load <8 x double>, ptr %v131
  %v153 = load <8 x double>, ptr %v132
  %v154 = load <8 x double>, ptr %v133
  %v155 = load <8 x double>, ptr %v134
  store <8 x double> %v152, ptr %v156
  store <8 x double> %v153, ptr %v157
  store <8 x double> %v154, ptr %v158
  store <8 x double> %v155, ptr %v159
  store i64 %v136, ptr %v160
  br label %b161
b161:
  %v163 = load i64, ptr %v160
  %v164 = icmp sge i64 %v163, %v84
  br i1 %v164, label %b162, label %b165
b165:
  %v166 = load <8 x double>, ptr %v156
  %v167 = load <8 x double>, ptr %v157
  %v168 = load <8 x double>, ptr %v158
  %v169 = load <8 x double>, ptr %v159
  %v171 = mul i64 %v163, -1
  %v172 = add i64 %v84, %v171
  %v173 = call i64 @llvm.smin.i64(i64 8, i64 %v172)
  %v174 = trunc i64 %v173 to i32
  %v175 = insertelement <1 x i32> poison, i32 %v174, i32 0
  %v176 = shufflevector <1 x i32> %v175, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v177 = icmp slt <8 x i32> %v170, %v176
  %v178 = mul i64 %v163, 8
  %v179 = getelementptr i8, ptr %v119, i64 %v178
  %v180 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v179, i32 1, <8 x i1> %v177, <8 x double> zeroinitializer)
  store <8 x double> %v167, ptr %v156
  store <8 x double> %v168, ptr %v157
  store <8 x double> %v169, ptr %v158
  %v181 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v180, <8 x double> %v180, <8 x double> %v166)
  %v182 = select <8 x i1> %v177, <8 x double> %v181, <8 x double> %v166
  store <8 x double> %v182, ptr %v159
  %v183 = add nsw i64 %v163, 8
  store i64 %v183, ptr %v160
  br label %b161
b162:
  %v184 = load <8 x double>, ptr %v156
  %v185 = load <8 x double>, ptr %v157
  %v186 = load <8 x double>, ptr %v158
  %v187 = load <8 x double>, ptr %v159
  %v188 = fadd <8 x double> %v184, %v186
  %v189 = fadd <8 x double> %v185, %v187
  %v190 = fadd <8 x double> %v188, %v189
  %v191 = shufflevector <8 x double> %v190, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v192 = fadd <8 x double> %v190, %v191
  %v193 = shufflevector <8 x double> %v192, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v194 = fadd <8 x double> %v192, %v193
  %v195 = shufflevector <8 x double> %v194, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v196 = fadd <8 x double> %v194, %v195
  %v197 = extractelement <8 x double> %v196, i32 0
  %v198 = fsub double %v100, %v197
  %v199 = call double @llvm.sqrt.f64(double %v198)
  store double %v199, ptr %v99, align 1
  store ptr %v6, ptr %v200
  store i64 %v8, ptr %v201
  store i64 %v84, ptr %v202
  store i64 %v46, ptr %v203
  %v204 = mul i64 %v84, -1
  %v206 = add i64 %v205, %v204
  %v207 = mul i64 %v84, -17
  %v208 = mul i64 %v84, -10
  %v209 = mul i64 %v208, %v135
  %v210 = mul i64 %v84, 4
  %v211 = mul i64 %v210, %v105
  %v212 = mul i64 %v135, 170
  %v214 = mul i64 %v213, %v135
  %v215 = mul i64 %v105, -68
  %v217 = mul i64 %v216, %v105
  %v220 = add i64 %v219, %v207
  %v221 = add i64 %v220, %v209
  %v222 = add i64 %v221, %v211
  %v223 = add i64 %v222, %v212
  %v224 = add i64 %v223, %v214
  %v225 = add i64 %v224, %v215
  %v226 = add i64 %v225, %v217
  %v228 = icmp sgt i64 %v206, 0
  br i1 %v228, label %b229, label %b230
b229:
  %v231 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line15 to i64), i64 %v227, i64 %a0, i64 %v206, i64 %v226, i64 1)
  %v232 = icmp ne i64 %v231, 0
  br i1 %v232, label %b233, label %b234, !prof !0
b233:
  store i64 %v231, ptr %v0
  br label %b2
b235:
  br label %b234
b234:
  br label %b230
b230:
  %v236 = add nsw i64 %v84, 1
  store i64 %v236, ptr %v81
  br label %b82
b83:
  %v237 = add nsw i64 %v46, 1
  store i64 %v237, ptr %v43
  br label %b44
b45:
  store i64 0, ptr %v0
  br label %b2
b238:
  br label %b2
b2:
  %v239 = load i64, ptr %v0
  ret i64 %v239
b240:
  unreachable
}
define internal i64 @task1_line15(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v11 = alloca i64
  %v39 = alloca i64
  %v69 = alloca i64
  %v100 = alloca <8 x double>
  %v101 = alloca <8 x double>
  %v102 = alloca <8 x double>
  %v103 = alloca <8 x double>
  %v106 = alloca i64
  %v130 = alloca <8 x double>
  %v131 = alloca <8 x double>
  %v132 = alloca <8 x double>
  %v133 = alloca <8 x double>
  %v134 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = add i64 0, %a2
  %v10 = add i64 0, %a3
  store i64 %v9, ptr %v11
  %v38 = mul i64 %v8, 18
  %v67 = add i64 %v38, 9
  %v144 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b12
b12:
  %v14 = load i64, ptr %v11
  %v15 = icmp sge i64 %v14, %v10
  br i1 %v15, label %b13, label %b16
b16:
  %v17 = sub i64 %v14, 0
  %v18 = load i64, ptr %v1
  %v19 = sub i64 %v18, 46
  store i64 %v19, ptr %v1
  %v20 = load i64, ptr %v1
  %v21 = icmp slt i64 %v20, 0
  br i1 %v21, label %b22, label %b23, !prof !0
b22:
  store i64 524288, ptr %v1
  %v24 = call i64 @thalweg_poll(i64 %a1)
  %v25 = icmp slt i64 %v24, 0
  br i1 %v25, label %b26, label %b27
b26:
  %v28 = inttoptr i64 %a1 to ptr
  %v29 = load atomic i64, ptr %v28 seq_cst, align 8
  %v30 = icmp slt i64 %v29, 0
  %v31 = getelementptr i8, ptr %v28, i64 64
  %v32 = load atomic i64, ptr %v31 seq_cst, align 8
  %v33 = icmp sle i64 %v32, %v17
  %v34 = and i1 %v30, %v33
  br i1 %v34, label %b35, label %b36
b35:
  store i64 %v24, ptr %v0
  br label %b2
b37:
  br label %b36
b36:
  br label %b27
b27:
  br label %b23
b23:
  store i64 0, ptr %v39
  %v65 = mul i64 %v14, 9
  %v66 = add i64 %v38, %v65
  %v68 = add i64 %v67, %v65
  br label %b40
b40:
  %v42 = load i64, ptr %v39
  %v43 = icmp sge i64 %v42, %v38
  br i1 %v43, label %b41, label %b44
b44:
  %v45 = load i64, ptr %v1
  %v46 = sub i64 %v45, 44
  store i64 %v46, ptr %v1
  %v47 = load i64, ptr %v1
  %v48 = icmp slt i64 %v47, 0
  br i1 %v48, label %b49, label %b50, !prof !0
b49:
  store i64 524288, ptr %v1
  %v51 = call i64 @thalweg_poll(i64 %a1)
  %v52 = icmp slt i64 %v51, 0
  br i1 %v52, label %b53, label %b54
b53:
  %v55 = inttoptr i64 %a1 to ptr
  %v56 = load atomic i64, ptr %v55 seq_cst, align 8
  %v57 = icmp slt i64 %v56, 0
  %v58 = getelementptr i8, ptr %v55, i64 64
  %v59 = load atomic i64, ptr %v58 seq_cst, align 8
  %v60 = icmp sle i64 %v59, %v17
  %v61 = and i1 %v57, %v60
  br i1 %v61, label %b62, label %b63
b62:
  store i64 %v51, ptr %v0
  br label %b2
b64:
  br label %b63
b63:
  br label %b54
b54:
  br label %b50
b50:
  store i64 %v66, ptr %v69
  %v95 = mul i64 %v42, 8
  %v97 = getelementptr i8, ptr %v4, i64 %v95
  %v104 = ashr i64 %v42, 3
  %v105 = mul i64 %v104, 8
  %v120 = mul i64 %v42, 288
  %v121 = getelementptr i8, ptr %v4, i64 %v120
  %v174 = mul i64 %v42, 296
  %v175 = getelementptr i8, ptr %v4, i64 %v174
  br label %b70
b70:
  %v72 = load i64, ptr %v69
  %v73 = icmp sge i64 %v72, %v68
  br i1 %v73, label %b71, label %b74
b74:
  %v75 = load i64, ptr %v1
  %v76 = sub i64 %v75, 42
  store i64 %v76, ptr %v1
  %v77 = load i64, ptr %v1
  %v78 = icmp slt i64 %v77, 0
  br i1 %v78, label %b79, label %b80, !prof !0
b79:
  store i64 524288, ptr %v1
  %v81 = call i64 @thalweg_poll(i64 %a1)
  %v82 = icmp slt i64 %v81, 0
  br i1 %v82, label %b83, label %b84
b83:
  %v85 = inttoptr i64 %a1 to ptr
  %v86 = load atomic i64, ptr %v85 seq_cst, align 8
  %v87 = icmp slt i64 %v86, 0
  %v88 = getelementptr i8, ptr %v85, i64 64
  %v89 = load atomic i64, ptr %v88 seq_cst, align 8
  %v90 = icmp sle i64 %v89, %v17
  %v91 = and i1 %v87, %v90
  br i1 %v91, label %b92, label %b93
b92:
  store i64 %v81, ptr %v0
  br label %b2
b94:
  br label %b93
b93:
  br label %b84
b84:
  br label %b80
b80:
  %v96 = mul i64 %v72, 288
  %v98 = getelementptr i8, ptr %v97, i64 %v96
  %v99 = load double, ptr %v98, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v100
  store <8 x double> splat (double 0x0000000000000000), ptr %v101
  store <8 x double> splat (double 0x0000000000000000), ptr %v102
  store <8 x double> splat (double 0x0000000000000000), ptr %v103
  store i64 0, ptr %v106
  %v117 = getelementptr i8, ptr %v4, i64 %v96
  br label %b107
b107:
  %v109 = load i64, ptr %v106
  %v110 = icmp sge i64 %v109, %v105
  br i1 %v110, label %b108, label %b111
b111:
  %v112 = load <8 x double>, ptr %v100
  %v113 = load <8 x double>, ptr %v101
  %v114 = load <8 x double>, ptr %v102
  %v115 = load <8 x double>, ptr %v103
  %v116 = mul i64 %v109, 8
  %v118 = getelementptr i8, ptr %v117, i64 %v116
  %v119 = load <8 x double>, ptr %v118, align 1
  %v122 = getelementptr i8, ptr %v121, i64 %v116
  %v123 = load <8 x double>, ptr %v122, align 1
  store <8 x double> %v113, ptr %v100
  store <8 x double> %v114, ptr %v101
  store <8 x double> %v115, ptr %v102
  %v124 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v119, <8 x double> %v123, <8 x double> %v112)
  store <8 x double> %v124, ptr %v103
  %v125 = add nsw i64 %v109, 8
  store i64 %v125, ptr %v106
  br label %b107
b108:
  %v126 = load <8 x double>, ptr %v100
  %v127 = load <8 x double>, ptr %v101
  %v128 = load <8 x double>, ptr %v102
  %v129 = load <8 x double>, ptr %v103
  store <8 x double> %v126, ptr %v130
  store <8 x double> %v127, ptr %v131
  store <8 x double> %v128, ptr %v132
  store <8 x double> %v129, ptr %v133
  store i64 %v105, ptr %v134
  br label %b135
b135:
  %v137 = load i64, ptr %v134
  %v138 = icmp sge i64 %v137, %v42
  br i1 %v138, label %b136, label %b139
b139:
  %v140 = load <8 x double>, ptr %v130
  %v141 = load <8 x double>, ptr %v131
  %v142 = load <8 x double>, ptr %v132
  %v143 = load <8 x double>, ptr %v133
  %v145 = mul i64 %v137, -1
  %v146 = add i64 %v42, %v145
  %v147 = call i64 @llvm.smin.i64(i64 8, i64 %v146)
  %v148 = trunc i64 %v147 to i32
  %v149 = insertelement <1 x i32> poison, i32 %v148, i32 0
  %v150 = shufflevector <1 x i32> %v149, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v151 = icmp slt <8 x i32> %v144, %v150
  %v152 = mul i64 %v137, 8
  %v153 = getelementptr i8, ptr %v117, i64 %v152
  %v154 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v153, i32 1, <8 x i1> %v151, <8 x double> zeroinitializer)
  %v155 = getelementptr i8, ptr %v121, i64 %v152
  %v156 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v155, i32 1, <8 x i1> %v151, <8 x double> zeroinitializer)
  store <8 x double> %v141, ptr %v130
  store <8 x double> %v142, ptr %v131
  store <8 x double> %v143, ptr %v132
  %v157 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v154, <8 x double> %v156, <8 x double> %v140)
  %v158 = select <8 x i1> %v151, <8 x double> %v157, <8 x double> %v140
  store <8 x double> %v158, ptr %v133
  %v159 = add nsw i64 %v137, 8
  store i64 %v159, ptr %v134
  br label %b135
b136:
  %v160 = load <8 x double>, ptr %v130
  %v161 = load <8 x double>, ptr %v131
  %v162 = load <8 x double>, ptr %v132
  %v163 = load <8 x double>, ptr %v133
  %v164 = fadd <8 x double> %v160, %v162
  %v165 = fadd <8 x double> %v161, %v163
  %v166 = fadd <8 x double> %v164, %v165
  %v167 = shufflevector <8 x double> %v166, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v168 = fadd <8 x double> %v166, %v167
  %v169 = shufflevector <8 x double> %v168, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v170 = fadd <8 x double> %v168, %v169
  %v171 = shufflevector <8 x double> %v170, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v172 = fadd <8 x double> %v170, %v171
  %v173 = extractelement <8 x double> %v172, i32 0
  %v176 = load double, ptr %v175, align 1
  %v177 = fsub double %v99, %v173
  %v178 = fdiv double %v177, %v176
  store double %v178, ptr %v98, align 1
  %v179 = add nsw i64 %v72, 1
  store i64 %v179, ptr %v69
  br label %b70
b71:
  %v180 = add nsw i64 %v42, 1
  store i64 %v180, ptr %v39
  br label %b40
b41:
  %v181 = add nsw i64 %v14, 1
  store i64 %v181, ptr %v11
  br label %b12
b13:
  br label %b2
b2:
  %v182 = load i64, ptr %v0
  ret i64 %v182
b183:
  unreachable
}
define internal i64 @task2_line15(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v14 = alloca i64
  %v46 = alloca <8 x double>
  %v47 = alloca <8 x double>
  %v48 = alloca <8 x double>
  %v49 = alloca <8 x double>
  %v52 = alloca i64
  %v81 = alloca <8 x double>
  %v82 = alloca <8 x double>
  %v83 = alloca <8 x double>
  %v84 = alloca <8 x double>
  %v87 = alloca i64
  %v108 = alloca <8 x double>
  %v109 = alloca <8 x double>
  %v110 = alloca <8 x double>
  %v111 = alloca <8 x double>
  %v112 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = add i64 %v8, 1
  %v12 = add i64 %v11, %a2
  %v13 = add i64 %v11, %a3
  store i64 %v12, ptr %v14
  %v41 = mul i64 %v8, 8
  %v43 = getelementptr i8, ptr %v4, i64 %v41
  %v50 = ashr i64 %v8, 4
  %v51 = mul i64 %v50, 16
  %v66 = mul i64 %v8, 288
  %v67 = getelementptr i8, ptr %v4, i64 %v66
  %v85 = ashr i64 %v8, 3
  %v86 = mul i64 %v85, 8
  %v122 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v152 = mul i64 %v8, 296
  %v153 = getelementptr i8, ptr %v4, i64 %v152
  br label %b15
b15:
  %v17 = load i64, ptr %v14
  %v18 = icmp sge i64 %v17, %v13
  br i1 %v18, label %b16, label %b19
b19:
  %v20 = sub i64 %v17, %v11
  %v21 = load i64, ptr %v1
  %v22 = sub i64 %v21, 58
  store i64 %v22, ptr %v1
  %v23 = load i64, ptr %v1
  %v24 = icmp slt i64 %v23, 0
  br i1 %v24, label %b25, label %b26, !prof !0
b25:
  store i64 524288, ptr %v1
  %v27 = call i64 @thalweg_poll(i64 %a1)
  %v28 = icmp slt i64 %v27, 0
  br i1 %v28, label %b29, label %b30
b29:
  %v31 = inttoptr i64 %a1 to ptr
  %v32 = load atomic i64, ptr %v31 seq_cst, align 8
  %v33 = icmp slt i64 %v32, 0
  %v34 = getelementptr i8, ptr %v31, i64 64
  %v35 = load atomic i64, ptr %v34 seq_cst, align 8
  %v36 = icmp sle i64 %v35, %v20
  %v37 = and i1 %v33, %v36
  br i1 %v37, label %b38, label %b39
b38:
  store i64 %v27, ptr %v0
  br label %b2
b40:
  br label %b39
b39:
  br label %b30
b30:
  br label %b26
b26:
  %v42 = mul i64 %v17, 288
  %v44 = getelementptr i8, ptr %v43, i64 %v42
  %v45 = load double, ptr %v44, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v46
  store <8 x double> splat (double 0x0000000000000000), ptr %v47
  store <8 x double> splat (double 0x0000000000000000), ptr %v48
  store <8 x double> splat (double 0x0000000000000000), ptr %v49
  store i64 0, ptr %v52
  %v63 = getelementptr i8, ptr %v4, i64 %v42
  br label %b53
b53:
  %v55 = load i64, ptr %v52
  %v56 = icmp sge i64 %v55, %v51
  br i1 %v56, label %b54, label %b57
b57:
  %v58 = load <8 x double>, ptr %v46
  %v59 = load <8 x double>, ptr %v47
  %v60 = load <8 x double>, ptr %v48
  %v61 = load <8 x double>, ptr %v49
  %v62 = mul i64 %v55, 8
  %v64 = getelementptr i8, ptr %v63, i64 %v62
  %v65 = load <16 x double>, ptr %v64, align 1
  %v68 = getelementptr i8, ptr %v67, i64 %v62
  %v69 = load <16 x double>, ptr %v68, align 1
  store <8 x double> %v60, ptr %v46
  store <8 x double> %v61, ptr %v47
  %v70 = shufflevector <16 x double> %v65, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v71 = shufflevector <16 x double> %v69, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v72 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v70, <8 x double> %v71, <8 x double> %v58)
  store <8 x double> %v72, ptr %v48
  %v73 = shufflevector <16 x double> %v65, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v74 = shufflevector <16 x double> %v69, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v75 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v73, <8 x double> %v74, <8 x double> %v59)
  store <8 x double> %v75, ptr %v49
  %v76 = add nsw i64 %v55, 16
  store i64 %v76, ptr %v52
  br label %b53
b54:
  %v77 = load <8 x double>, ptr %v46
  %v78 = load <8 x double>, ptr %v47
  %v79 = load <8 x double>, ptr %v48
  %v80 = load <8 x double>, ptr %v49
  store <8 x double> %v77, ptr %v81
  store <8 x double> %v78, ptr %v82
  store <8 x double> %v79, ptr %v83
  store <8 x double> %v80, ptr %v84
  store i64 %v51, ptr %v87
  br label %b88
b88:
  %v90 = load i64, ptr %v87
  %v91 = icmp sge i64 %v90, %v86
  br i1 %v91, label %b89, label %b92
b92:
  %v93 = load <8 x double>, ptr %v81
  %v94 = load <8 x double>, ptr %v82
  %v95 = load <8 x double>, ptr %v83
  %v96 = load <8 x double>, ptr %v84
  %v97 = mul i64 %v90, 8
  %v98 = getelementptr i8, ptr %v63, i64 %v97
  %v99 = load <8 x double>, ptr %v98, align 1
  %v100 = getelementptr i8, ptr %v67, i64 %v97
  %v101 = load <8 x double>, ptr %v100, align 1
  store <8 x double> %v94, ptr %v81
  store <8 x double> %v95, ptr %v82
  store <8 x double> %v96, ptr %v83
  %v102 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v99, <8 x double> %v101, <8 x double> %v93)
  store <8 x double> %v102, ptr %v84
  %v103 = add nsw i64 %v90, 8
  store i64 %v103, ptr %v87
  br label %b88
b89:
  %v104 = load <8 x double>, ptr %v81
  %v105 = load <8 x double>, ptr %v82
  %v106 = load <8 x double>, ptr %v83
  %v107 = load <8 x double>, ptr %v84
  store <8 x double> %v104, ptr %v108
  store <8 x double> %v105, ptr %v109
  store <8 x double> %v106, ptr %v110
  store <8 x double> %v107, ptr %v111
  store i64 %v86, ptr %v112
  br label %b113
b113:
  %v115 = load i64, ptr %v112
  %v116 = icmp sge i64 %v115, %v8
  br i1 %v116, label %b114, label %b117
b117:
  %v118 = load <8 x double>, ptr %v108
  %v119 = load <8 x double>, ptr %v109
  %v120 = load <8 x double>, ptr %v110
  %v121 = load <8 x double>, ptr %v111
  %v123 = mul i64 %v115, -1
  %v124 = add i64 %v8, %v123
  %v125 = call i64 @llvm.smin.i64(i64 8, i64 %v124)
  %v126 = trunc i64 %v125 to i32
  %v127 = insertelement <1 x i32> poison, i32 %v126, i32 0
  %v128 = shufflevector <1 x i32> %v127, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v129 = icmp slt <8 x i32> %v122, %v128
  %v130 = mul i64 %v115, 8
  %v131 = getelementptr i8, ptr %v63, i64 %v130
  %v132 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v131, i32 1, <8 x i1> %v129, <8 x double> zeroinitializer)
  %v133 = getelementptr i8, ptr %v67, i64 %v130
  %v134 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v133, i32 1, <8 x i1> %v129, <8 x double> zeroinitializer)
  store <8 x double> %v119, ptr %v108
  store <8 x double> %v120, ptr %v109
  store <8 x double> %v121, ptr %v110
  %v135 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v132, <8 x double> %v134, <8 x double> %v118)
  %v136 = select <8 x i1> %v129, <8 x double> %v135, <8 x double> %v118
  store <8 x double> %v136, ptr %v111
  %v137 = add nsw i64 %v115, 8
  store i64 %v137, ptr %v112
  br label %b113
b114:
  %v138 = load <8 x double>, ptr %v108
  %v139 = load <8 x double>, ptr %v109
  %v140 = load <8 x double>, ptr %v110
  %v141 = load <8 x double>, ptr %v111
  %v142 = fadd <8 x double> %v138, %v140
  %v143 = fadd <8 x double> %v139, %v141
  %v144 = fadd <8 x double> %v142, %v143
  %v145 = shufflevector <8 x double> %v144, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v146 = fadd <8 x double> %v144, %v145
  %v147 = shufflevector <8 x double> %v146, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v148 = fadd <8 x double> %v146, %v147
  %v149 = shufflevector <8 x double> %v148, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v150 = fadd <8 x double> %v148, %v149
  %v151 = extractelement <8 x double> %v150, i32 0
  %v154 = load double, ptr %v153, align 1
  %v155 = fsub double %v45, %v151
  %v156 = fdiv double %v155, %v154
  store double %v156, ptr %v44, align 1
  %v157 = add nsw i64 %v17, 1
  store i64 %v157, ptr %v14
  br label %b15
b16:
  br label %b2
b2:
  %v158 = load i64, ptr %v0
  ret i64 %v158
b159:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
